/** Inside the prompt for a legendary action: those that can be taken, and any attack that one owes. */
import { buttons } from "../../../panels/actions/buttons";
import { OnBar } from "../../../panels/actions/OnBar";
import { choose } from "../../../panels/actions/pressing";
import { actor, creature } from "../../../tools/play/actor";
import { preview } from "../../../tools/play/preview";
import { useKeys } from "../../../ui/keys";
import { LegendaryLeft } from "./Means";

export function Legendary() {
  const body = creature(actor.value);
  const offered = (preview.value ? buttons.value : [])
    .filter(({ offer }) => offer.picks && (offer.picks.cost === "legendary" || !offer.refusal))
    .map((button, index) => ({ ...button, key: index < 9 ? String(index + 1) : undefined }));
  useKeys(
    () =>
      offered.map(({ id, offer, key }) => ({
        key,
        label: offer.label,
        group: "Actions",
        once: true,
        run: () => choose(id),
      })),
    [offered.map(({ id }) => id).join()],
  );
  return (
    <fieldset class="legendary" aria-label="Legendary actions">
      {offered.map((button) => (
        <OnBar key={button.id} button={button} />
      ))}
      {body && <LegendaryLeft body={body} />}
    </fieldset>
  );
}
