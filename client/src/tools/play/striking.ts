/** Pointing at an enemy with nothing in hand attacks it, after a move if it is out of reach. */
import { computed, signal } from "@preact/signals";
import { selected } from "../../board";
import type { ActionOffer, CreatureView } from "../../connection";
import { actor, creature, movesByTurn, nameOf, ownPrompt } from "./actor";
import { idOf } from "./choices";
import { preview } from "./preview";

const lastWeapons = signal<Record<string, string>>({});
/** The id of the attack that the actor last chose. */
export const keptWeapon = computed(() => lastWeapons.value[actor.value ?? ""]);

export function keepWeapon(offer: ActionOffer): void {
  const who = actor.peek();
  if (who && isWeapon(offer)) lastWeapons.value = { ...lastWeapons.peek(), [who]: idOf(offer) };
}

/** Whether it could be paid for, though nobody may be in range of it. */
export const isAffordable = ({ refusal }: ActionOffer) =>
  !refusal || refusal.code === "out_of_range";
const isWeapon = ({ command, aim }: ActionOffer) => command.type === "attack" && aim === "creature";

export function areEnemies(one?: CreatureView, other?: CreatureView): boolean {
  return !!one && !!other && one.side !== other.side && ![one.side, other.side].includes("neutral");
}

export function striking(target: string | null | undefined) {
  const enemy = creature(target);
  if (!target || !enemy || enemy.wounds === "dead" || !movesByTurn.value) return null;
  if (ownPrompt.value || !areEnemies(creature(actor.value), enemy)) return null;
  const weapons = preview.value?.actions.filter(isWeapon).filter(isAffordable) ?? [];
  const kept = weapons.find((each) => idOf(each) === keptWeapon.value);
  const weapon = kept ?? weapons[0];
  if (!weapon) return null;
  const inRange = weapons.find((each) => each.targets.includes(target));
  const title = (offer: ActionOffer) => `${offer.label}: ${nameOf(target)}`;
  const goesOn = !!kept?.targets.includes(target) && enemy.wounds !== "down";
  return {
    command: { ...weapon.command, target },
    title: title(weapon),
    longer: inRange && { ...inRange.command, target },
    longerTitle: inRange && title(inRange),
    target,
    ask: true,
    strike: { weapon, atOnce: goesOn || selected.value === target },
  };
}
