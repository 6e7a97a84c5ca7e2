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
  const side =
    body.side === standpoint()?.side ? "ally" : body.side === "neutral" ? "neutral" : "enemy";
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
