/** Ends the turn of a GM's monster once it has nothing left to do. The server never does that. */
import { effect, signal, untracked } from "@preact/signals";
import { centreOf, distance, sizeOf } from "../../board";
import { type CreatureView, type TurnPreview, view } from "../../connection";
import { remembered } from "../../ui/remembered";
import { toast } from "../../ui/toast";
import { act } from "../act";
import { creature, isGm, movesByTurn } from "./actor";
import { preview, turnAnswer } from "./preview";
import { areEnemies, isAffordable } from "./striking";

export const endsSpentTurns = remembered("end spent turns", "yes");

/** Only a command given here is followed up, so that an undo is not. */
const justActed = signal<string | null>(null);

export function noteAction(id: string | null): void {
  const { owner, side } = creature(id) ?? {};
  const isMonsters = isGm.peek() && movesByTurn.peek() && owner == null && side !== "party";
  justActed.value = isMonsters && endsSpentTurns.peek() === "yes" ? id : null;
}

function isEngaged(body: CreatureView): boolean {
  return Object.values(view.peek()?.creatures ?? {}).some((other) => {
    const touching = ((sizeOf(body)[0] + sizeOf(other)[0]) / 2) * Math.SQRT2 + 0.01;
    const stands = other.wounds !== "dead" && other.wounds !== "down";
    return (
      stands && areEnemies(body, other) && distance(centreOf(body), centreOf(other)) < touching
    );
  });
}

/** Feet that are left over do not count for one that stands by an enemy. */
function isSpent(body: CreatureView, { actions, reach }: TurnPreview): boolean {
  const deeds = actions.filter(({ actions: cost, bonus, harms }) => cost || bonus || harms);
  if (deeds.some((offer) => (reach.length ? isAffordable(offer) : !offer.refusal))) return false;
  return !reach.length || isEngaged(body);
}

effect(() => {
  const id = justActed.value;
  if (!id || view.value?.prompt || !turnAnswer.fresh.value) return;
  untracked(() => {
    justActed.value = null;
    const [body, offers] = [creature(id), preview.value];
    if (view.value?.turn !== id || !body || !offers || !isSpent(body, offers)) return;
    void act({ type: "end_turn", actor: id }).then(
      (ended) => ended && toast(`${body.name} had nothing left to do, so its turn has ended.`),
    );
  });
});
