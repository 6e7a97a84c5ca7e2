/** The grid of the scene on screen. Nothing outside `grids/` knows the shape of a cell. */
import { computed, signal } from "@preact/signals";
import type { View } from "../connection";
import { type Box, type Footprint, joined, type Point, type Square } from "./geometry";
import type { Grid, GridKind } from "./grids/grid";
import { NoGrid } from "./grids/gridless";
import { HexGrid } from "./grids/hexes";
import { SquareGrid } from "./grids/squares";
import { memoise } from "./memoise";

export type { Grid, GridKind };

export const GRIDS: Record<GridKind, Grid> = {
  squares: new SquareGrid(),
  "hex-rows": new HexGrid("hex-rows"),
  "hex-columns": new HexGrid("hex-columns"),
  none: new NoGrid(),
};

const gridless = memoise((walls: View["walls"]) => new NoGrid(walls));
/** Gives the view on screen. The board sets it, so that this module needs no page. */
export const gridSource = signal<() => View | null | undefined>(() => null);

export const grid = computed((): Grid => {
  const view = gridSource.value();
  return view?.scene?.grid === "none"
    ? gridless(view.walls)
    : GRIDS[view?.scene?.grid ?? "squares"];
});

const CELL_WORDS: Record<GridKind, string> = {
  squares: "square",
  "hex-rows": "hex",
  "hex-columns": "hex",
  none: "spot",
};
/** What a hint calls a place on this grid. */
export const cellWord = computed(() => CELL_WORDS[gridSource.value()?.scene?.grid ?? "squares"]);

export const squareOf = (point: Point): Square => grid.value.cellAt(point);
export const middleOf = (cell: Square): Point => grid.value.centre(cell);
export const centreOf = (body: Footprint): Point => grid.value.centreOf(body);
export const sizeOf = (body: Pick<Footprint, "span">): Point => grid.value.sizeOf(body);
export const covers = (body: Footprint, point: Point) => grid.value.covers(body, point);
export const fromPlane = (point: Point): Point => grid.value.fromPlane(point);
export const toPlane = (point: Point): Point => grid.value.toPlane(point);

/** The box around the token of one body or more. */
export const boxOf = (bodies: readonly Footprint[], margin = 0): Box =>
  bodies
    .map((body) => {
      const [[x, y], [width, height]] = [centreOf(body), sizeOf(body)];
      const [across, down] = [width / 2 + margin, height / 2 + margin];
      return { left: x - across, top: y - down, right: x + across, bottom: y + down };
    })
    .reduce(joined);

const laidWalls = memoise((walls: View["walls"], { square, fromPlane }: Grid) =>
  square
    ? walls
    : walls.map((wall) => ({ ...wall, from: fromPlane(wall.from), to: fromPlane(wall.to) })),
);

/** A view's walls, as points of the board. */
export const wallsOf = (view?: View | null): View["walls"] =>
  view ? laidWalls(view.walls, grid.value) : [];

/** Lights or notes, with their places as points of the board. */
export const pinsOf = <Pin extends { at: Point }>(pins: Record<string, Pin> = {}) =>
  Object.entries(pins).map(([id, pin]) => ({ ...pin, id, at: fromPlane(pin.at) }));
