/** The table as the GM's tools read it. */

import { computed, effect, signal } from "@preact/signals";
import {
  type CreatureView,
  type GmView,
  isStill,
  live,
  looking,
  presence,
  replayed,
  view,
} from "../connection";

/** The GM's part of the view. A side's view has none, so the last one is kept meanwhile. */
export const gm = signal<GmView | null>(null);
effect(() => {
  gm.value = live.value?.view.gm ?? gm.peek();
});

export const scene = computed(() => view.value?.scene ?? null);
export const sceneId = computed(() => (view.value?.gm && scene.value?.key) || null);
export const creatures = computed(() => view.value?.creatures ?? {});
/** The creatures on the scene: the party first, then by side and name. */
export const roster = computed(() => {
  const rank = ({ side, name }: CreatureView) => `${side === "party" ? "" : side} ${name}`;
  return Object.entries(creatures.value).sort(([, a], [, b]) =>
    rank(a).localeCompare(rank(b), undefined, { numeric: true }),
  );
});
/** The party, the foes, and any other side that has a creature here. */
export const sides = computed(() => [
  ...new Set(["party", "foes", ...Object.values(creatures.value).map(({ side }) => side)]),
]);
/** A scene is on screen, live and through the GM's own eyes. */
export const hasScene = computed(() => sceneId.value !== null && !replayed.value);
/** And it has a board. */
export const inCharge = computed(() => hasScene.value && !isStill.value);

/** What to do first, when the GM is not in charge. */
export function whyNotInCharge(): string | null {
  if (replayed.value) return "Go back to the table from the replay first.";
  if (looking.value.side) return "Stop seeing as a side first.";
  if (isStill.value) return "This scene is a picture. Open one with a map first.";
  return inCharge.value ? null : "Add or open a scene first.";
}

export const players = computed(
  () => presence.value?.seats.filter(({ role }) => role === "player") ?? [],
);
