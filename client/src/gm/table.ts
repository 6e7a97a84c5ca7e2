/** The table as the GM's tools read it. */
import { computed, effect, signal } from "@preact/signals";
import { type CreatureView, type GmView, live, presence, replayed, view } from "../connection";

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
export const inCharge = computed(() => sceneId.value !== null && !replayed.value);
export const players = computed(
  () => presence.value?.seats.filter(({ role }) => role === "player") ?? [],
);
