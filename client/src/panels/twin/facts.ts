import { heightInWords } from "../../board";
import type { CreatureView } from "../../connection";
import { actor } from "../../tools/play/actor";
import { preview } from "../../tools/play/preview";
import { stateInWords } from "../creature/Effects";
import { healthInWords } from "../creature/Health";
import { standpoint, whereabouts } from "./whereabouts";

/** All that a creature's token shows, in words. */
export function facts(id: string, body: CreatureView): string {
  const covered = preview.value?.attacks.some(
    ({ target, defences }) =>
      target === id && defences?.some(({ source }) => /cover/i.test(source)),
  );
  const stance = body.side === standpoint()?.side ? "ally" : "enemy";
  // One who plays nobody has no allies, and is told the side itself.
  const side = actor.value && body.side !== "neutral" ? stance : body.side;
  return [
    id === actor.value ? "yours" : whereabouts(body),
    heightInWords(body),
    ...stateInWords(body),
    covered && "in cover",
    !body.conditions.includes(body.wounds) && healthInWords(body),
    standpoint() && id !== actor.value && side,
  ]
    .filter(Boolean)
    .join(", ");
}
