/** The creatures that the GM has selected together, and the box that is dragged round them. */
import { batch, computed, signal } from "@preact/signals";
import { centreOf, colours, type Painter, type Point, polyline, selected } from "../../board";
import { replayed, view } from "../../connection";
import { creature } from "./actor";
import { edged, ring, wash } from "./paint/shapes";

const ids = signal<readonly string[]>([]);

export const mayGroup = computed(() => !!view.value?.gm && !replayed.value);
/** Their ids. While there are any, no single creature is `selected`. */
export const group = computed(() => (mayGroup.value ? ids.value.filter(creature) : []));
/** Two opposite corners. */
export const box = signal<[Point, Point] | null>(null);

export function setGroup(chosen: readonly string[]): void {
  batch(() => {
    ids.value = [...new Set(chosen)];
    selected.value = null;
  });
}

/** The creature whose card is open counts as the first of a group. */
function soFar(): readonly string[] {
  const one = selected.peek();
  return one ? [one] : group.peek();
}

export function toggleInGroup(id: string): void {
  const all = soFar();
  setGroup(all.includes(id) ? all.filter((other) => other !== id) : [...all, id]);
}

/** Adds everybody whose middle is in the box, and puts the box away. */
export function closeBox(): void {
  const [from, to] = box.peek() ?? [];
  box.value = null;
  if (!from || !to) return;
  const inside = (at: Point, axis: 0 | 1) => (at[axis] - from[axis]) * (at[axis] - to[axis]) <= 0;
  const boxed = Object.entries(view.peek()?.creatures ?? {}).filter(
    ([, body]) => inside(centreOf(body), 0) && inside(centreOf(body), 1),
  );
  setGroup([...soFar(), ...boxed.map(([id]) => id).sort()]);
}

export const paintGroup: Painter = (ctx, pixel) => {
  for (const body of group.value.flatMap((id) => creature(id) ?? [])) {
    edged(ctx, pixel, ring(body, 0.06), colours.ink, 2.5);
  }
  if (!box.value) return;
  const [from, to] = box.value;
  const outline = polyline([from, [to[0], from[1]], to, [from[0], to[1]]], true);
  wash(ctx, outline, colours.accent, 0.15);
  edged(ctx, pixel, outline, colours.accent, 1.5);
};

selected.subscribe((id) => {
  if (id) ids.value = [];
});
computed(() => view.value?.scene?.key).subscribe(() => {
  ids.value = [];
});
