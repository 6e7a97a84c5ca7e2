import type { CharacterView, DifferenceView } from "../../connection";
import { isGm } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Field";
import { capital } from "../../ui/words";
import { sheetSchema } from "../sheet/summary";
import { useChange } from "./sending";

function inWords(value: unknown): string {
  if (value == null || value === "") return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (typeof value !== "object") return `${value}`;
  const parts = Object.entries(value).filter(
    ([key, each]) => key !== "name" && each && inWords(each),
  );
  const words = parts.map(([key, each]) => `${key.replaceAll("_", " ")} ${inWords(each)}`);
  return words.join(", ") || inWords("name" in value ? value.name : null);
}

function Difference({ place: [field = "", ...within], before, after }: DifferenceView) {
  const title = sheetSchema.value.properties?.[field]?.title ?? capital(field);
  return (
    <tr>
      <th scope="row">{[title, ...within.map(capital)].join(": ")}</th>
      <td class="soft">{inWords(before) || "none"}</td>
      <td>{inWords(after) || "none"}</td>
    </tr>
  );
}

/** What waits for the GM, or has been declined. */
export function Approval({ character }: { character: CharacterView }) {
  const { id, approved, proposal, declined } = character;
  const [run, reason] = useChange();
  if (declined) {
    const what = approved ? "the last change to this sheet" : "this character";
    return (
      <p class="character-approval" role="status">
        {isGm.value ? `You declined ${what}.` : `The GM declined ${what}. Edit it to ask again.`}
      </p>
    );
  }
  if (!proposal) return null;
  const review = (approve: boolean) => () =>
    run({ type: "review_character", character: id, proposal: proposal.seq, approve });
  return (
    <section class="character-approval stack" aria-label="Waiting for approval">
      <b>
        {approved ? "These changes wait" : "This new character waits"} for{" "}
        {isGm.value ? "your" : "the GM’s"} approval.
      </b>
      {proposal.differences.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">What</th>
              <th scope="col">{approved ? "Now" : "Blank sheet"}</th>
              <th scope="col">Asked for</th>
            </tr>
          </thead>
          <tbody>
            {proposal.differences.map((each) => (
              <Difference key={each.place.join()} {...each} />
            ))}
          </tbody>
        </table>
      )}
      {reason && <Problem>{reason}</Problem>}
      {isGm.value && (
        <div class="buttons">
          <Button onClick={review(false)}>Decline</Button>
          <Button kind="primary" onClick={review(true)}>
            Approve
          </Button>
        </div>
      )}
    </section>
  );
}
