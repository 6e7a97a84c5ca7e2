import { computed } from "@preact/signals";
import { centreOf, distance, type Point } from "../../board";
import { view } from "../../connection";
import { actor, creature } from "./actor";
import type { Spot } from "./choices";
import { doors, middleOfDoor } from "./doors";
import { laneTo } from "./intent";
import { aim, armedOffer } from "./preview";

/** The creatures for which the action being aimed would be accepted. */
export const targets = computed((): string[] => {
  const known = Object.keys(view.value?.creatures ?? {});
  if (aim.value === "lane") return known.filter(laneTo);
  const offered = aim.value === "creature" ? armedOffer.value?.targets : undefined;
  return known.filter((id) => offered?.includes(id));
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
