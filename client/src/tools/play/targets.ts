import { computed } from "@preact/signals";
import { centreOf, distance, type Point } from "../../board";
import { type ActionOffer, view } from "../../connection";
import { actor, creature } from "./actor";
import type { Spot } from "./choices";
import { doors, middleOfDoor } from "./doors";
import { laneTo } from "./intent";
import { aim, armedOffer } from "./preview";

/** The rules let a blow fall on a friend, but the table does not suggest it. */
export const isFriendlyFire = (offer: ActionOffer | undefined, id: string | undefined) =>
  !!offer?.harms && creature(id)?.side === creature(actor.value)?.side;

export const likelyTargets = (offer: ActionOffer) =>
  offer.targets.filter((id) => !isFriendlyFire(offer, id));

/** The creatures that are ringed for the action being aimed. */
export const targets = computed((): string[] => {
  if (aim.value === "lane") return Object.keys(view.value?.creatures ?? {}).filter(laneTo);
  return aim.value === "creature" && armedOffer.value ? likelyTargets(armedOffer.value) : [];
});

/** What the keys go through, nearest first: the action's targets or, with none, everybody else. */
export function stops(): Spot[] {
  const body = creature(actor.value);
  const from: Point = body ? centreOf(body) : [0, 0];
  const creatures = Object.entries(view.value?.creatures ?? {})
    .filter(([id]) => (targets.value.length ? targets.value.includes(id) : id !== actor.value))
    .map(([id, each]) => ({ at: centreOf(each), creature: id }));
  const near = doors.value
    .filter((door) => armedOffer.value?.targets?.includes(door.id))
    .map((door) => ({ at: middleOfDoor(door), door: door.id }));
  const all: Spot[] = aim.value === "door" ? near : creatures;
  return all.sort((a, b) => distance(a.at, from) - distance(b.at, from));
}
