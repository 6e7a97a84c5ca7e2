import { batch } from "@preact/signals";
import { centreOf, selected, tool } from "../../board";
import type { CreatureView } from "../../connection";
import { actor, mayAct } from "../../tools/play/actor";
import { arm, spot } from "../../tools/play/choices";
import { laneTo } from "../../tools/play/intent";
import { likelyTargets } from "../../tools/play/targets";
import { Button } from "../../ui/Button";
import { type ActionButton, buttons } from "../actions/buttons";

/** What the actor can do to this creature. A press shows the preview, which waits for Confirm. */
export function Offers({ id, body }: { id: string; body: CreatureView }) {
  if (!mayAct.value || id === actor.value) return null;
  const applies = ({ offer }: ActionButton) =>
    !offer.refusal &&
    (offer.aim === "lane"
      ? laneTo(id)
      : offer.aim === "creature" && likelyTargets(offer).includes(id));
  const aimAt = (button: ActionButton) =>
    batch(() => {
      tool.value = selected.value = null;
      arm(button.id);
      spot.value = { at: centreOf(body), creature: id, pinned: true };
    });
  return (
    <div class="row">
      {buttons.value.filter(applies).map((button) => (
        <Button key={button.id} small icon={button.icon} onClick={() => aimAt(button)}>
          {button.offer.label}
        </Button>
      ))}
    </div>
  );
}
