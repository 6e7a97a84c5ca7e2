/** What the fights came to, besides who won. */
import { signal } from "@preact/signals";
import { Play } from "lucide-preact";
import { api, type ImaginedFight, imagined, type Odds, type OddsResult } from "../../connection";
import { Face } from "../../panels/creature/Face";
import { Button } from "../../ui/Button";
import { Fold } from "../../ui/Fold";
import { toast } from "../../ui/toast";
import { capital, listed, percent } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { Section } from "../controls/Section";
import { reported } from "../failures";
import { isOnShow, pathOf } from "./store";

type Props = { result: OddsResult };

/** Less than this of a thing in an average fight would be shown as none. */
const TRACE = 0.05;
const REPLAYS = ["typical", "best", "worst"] as const;

const foesFold = signal("shut");
const fetching = signal<string | null>(null);

export function Caveats({ result: { odds, creatures } }: Props) {
  const lines = Object.entries(odds.unused).map(
    ([id, names]) => `${creatures[id]?.name.replace(/ \d+$/, "")}: ${listed(names)}`,
  );
  return (
    <>
      <Hint>
        These are the odds of the table’s own tactics, playing both sides. Good players do better.
        {lines.length > 0 && " It could not use these abilities:"}
      </Hint>
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by keyboard
        <ul class="gm-warnings" aria-label="Unused abilities" tabIndex={0}>
          {[...new Set(lines)].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function Bars({ result: { odds, creatures }, party }: Props & { party: boolean }) {
  const some = Object.entries(creatures).filter(([, { side }]) => (side === "party") === party);
  return (
    <ul class="odds-falls">
      {some.map(([id, creature]) => (
        <li key={id} style={{ "--share": `${(odds.falls[id] ?? 0) * 100}%` }}>
          <Face of={creature} size="small" />
          <span>{creature.name}</span>
          <strong>{percent(odds.falls[id] ?? 0)}</strong>
        </li>
      ))}
    </ul>
  );
}

export function Falls({ result }: Props) {
  return (
    <Section title="Who goes down">
      <Bars result={result} party />
      {result.odds.places.length > 0 && <Hint>The map is red where they fall most often.</Hint>}
      <Fold title="Their enemies" state={foesFold}>
        <Bars result={result} party={false} />
      </Fold>
    </Section>
  );
}

export function Spending({ result: { odds, creatures } }: Props) {
  const lines = Object.entries(creatures).flatMap(([id, { name, side }]) => {
    const used = Object.entries(odds.spent[id] ?? {})
      .filter(([, mean]) => mean >= TRACE)
      .map(([what, mean]) => `${capital(what)} × ${mean.toFixed(1)}`);
    return side === "party" && used.length ? [{ id, name, used }] : [];
  });
  return (
    <Section title="Spent in an average fight">
      {!lines.length && <Hint>The party uses up nothing but its Health.</Hint>}
      {lines.map(({ id, name, used }) => (
        <p key={id} class="gm-grow">
          <strong>{name}</strong>
          <small>{used.join(" · ")}</small>
        </p>
      ))}
    </Section>
  );
}

async function watch(which: (typeof REPLAYS)[number], number: number | null): Promise<void> {
  if (fetching.peek()) return;
  fetching.value = which;
  const fight = await reported(api<ImaginedFight>(pathOf(`fights/${number}/`)));
  fetching.value = null;
  if (!fight || !isOnShow.peek()) return;
  if (fight.more) toast("This fight is too long to show whole. Here is its beginning.");
  imagined.value = { ...fight, title: `${which === "typical" ? "A" : "The"} ${which} fight` };
}

export function Replays({ odds }: { odds: Odds }) {
  return (
    <Section title="Watch a fight">
      <div class="gm-pair">
        {REPLAYS.map((which) => (
          <Button
            key={which}
            small
            icon={Play}
            aria-busy={fetching.value === which}
            onClick={() => watch(which, odds[which])}
          >
            {fetching.value === which ? "Wait…" : capital(which)}
          </Button>
        ))}
      </div>
    </Section>
  );
}
