/** A view's things as they lie on the board, with every field filled in. */
import type { Thing, View } from "../../connection";
import type { Point } from "../geometry";
import { type Grid, grid } from "../grid";
import { memoise } from "../memoise";

/** Unlike a `Thing`'s, its `at` is a point of the board. */
export type Placed = Required<Thing>;

export const PLAIN: Omit<Placed, "name" | "at"> = {
  id: "",
  look: "icon:crate",
  size: [1, 1],
  turn: 0,
  layer: 0,
  roof: false,
  blocks: false,
  cover: false,
  light: 0,
  motion: "none",
  hidden: false,
  loot: null,
};

const area = ({ size }: Placed) => size[0] * size[1];

const laid = memoise((things: View["things"], { fromPlane }: Grid): Placed[] =>
  Object.values(things)
    .map((thing) => ({ ...PLAIN, ...thing, at: fromPlane(thing.at) }))
    .sort(
      (a, b) =>
        +a.roof - +b.roof || a.layer - b.layer || area(b) - area(a) || (a.id < b.id ? -1 : 1),
    ),
);

/** From the bottom up. Within one layer, the smaller lies on top. */
export const thingsOf = (view?: View | null): Placed[] =>
  view?.things ? laid(view.things, grid.value) : [];

export function turned([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** A point of the board, measured along the thing's own sides from its middle. */
export const within = ({ at, turn }: Placed, [x, y]: Point): Point =>
  turned([x - at[0], y - at[1]], -turn);

/** A very small thing counts as large enough to click. */
export function liesOver(thing: Placed, point: Point): boolean {
  const reach = (axis: 0 | 1) => Math.max(thing.size[axis] / 2, 0.25);
  const [x, y] = within(thing, point);
  return Math.abs(x) <= reach(0) && Math.abs(y) <= reach(1);
}
