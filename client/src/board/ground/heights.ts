/** Ledges, pits and chasms: a tint, a rim with teeth that point downhill, and a label. */
import type { View } from "../../connection";
import { type Context, fill, polyline, stroke } from "../drawing/canvas";
import { colours } from "../drawing/colours";
import { drawLabel } from "../drawing/labels";
import { outline, type Segment, segmentsPath } from "../drawing/outline";
import { type Box, between, distance, type Point, type Square } from "../geometry";
import { type Grid, grid, middleOf, toPlane } from "../grid";
import { heightOptions } from "../height";
import { memoise } from "../memoise";
import { inUnits } from "../units";
import { terrainSquares } from "./terrain";

type Cell = { at: Square; feet: number };
type Cells = Map<string, Cell>;
/** `foot` is the middle of the lower of the two cells that it parts. */
type Cliff = Segment & { foot: Point };

/** In cells, between the labels of one wide stretch. */
const LABEL_GAP = 12;
/** With fewer pixels than this to a cell, only the tints and the rims are drawn. */
const DETAILED = 14;
/** In cells: the bands of shadow, laid over one another at the foot of a cliff. */
const SHADOWS = [0.12, 0.22, 0.32];
const NO_HEIGHTS = {};

function stretchFrom(first: Cell, cells: Cells, shape: Grid): Set<Cell> {
  const found = new Set([first]);
  for (const { at } of found)
    for (const beyond of shape.beyondSides(at)) {
      const cell = cells.get(String(beyond));
      if (cell?.feet === first.feet) found.add(cell);
    }
  return found;
}

/** The cell nearest the middle of each stretch of one height, and more across a wide one. */
function labelled(cells: Cells, shape: Grid): Cell[] {
  const [left, labels] = [new Set(cells.values()), [] as Cell[]];
  for (const first of left) {
    const stretch = [...stretchFrom(first, cells, shape)];
    const mean = (axis: 0 | 1) =>
      stretch.reduce((sum, { at }) => sum + at[axis], 0) / stretch.length;
    const middle: Point = [mean(0), mean(1)];
    const main = stretch.reduce((a, b) =>
      distance(b.at, middle) < distance(a.at, middle) ? b : a,
    );
    for (const cell of stretch) {
      left.delete(cell);
      const spaced = cell.at.every((part, axis) => (part - (main.at[axis] ?? 0)) % LABEL_GAP === 0);
      if (spaced) labels.push(cell);
    }
  }
  return labels;
}

const relief = memoise(
  (heights: View["heights"], terrain: View["terrain"], chasmFeet: number, shape: Grid) => {
    const cells: Cells = new Map();
    for (const at of terrainSquares(terrain)._ ?? [])
      cells.set(String(at), { at, feet: -chasmFeet });
    for (const [key, feet] of Object.entries(heights))
      cells.set(key, { at: key.split(",").map(Number) as Square, feet });
    return { cells, labels: labelled(cells, shape) };
  },
);

function cliffsOf({ at, feet }: Cell, cells: Cells, shape: Grid): Cliff[] {
  return shape.beyondSides(at).flatMap((beyond, side, { length }) => {
    const other = cells.get(String(beyond));
    // Between two painted cells, the higher one draws it.
    if (other && other.feet >= feet) return [];
    const corners = shape.corners(at);
    const [from, to] = [corners[side] as Point, corners[(side + 1) % length] as Point];
    return { from, to, foot: middleOf(feet > (other?.feet ?? 0) ? beyond : at) };
  });
}

function drawSlopes(ctx: Context, cliffs: Cliff[], pixel: number): void {
  const [shadows, teeth] = [SHADOWS.map((width) => ({ width, path: new Path2D() })), new Path2D()];
  for (const { from, to, foot } of cliffs) {
    const middle = between(from, to, 0.5);
    const downhill = ([x, y]: Point, part: number): Point => [
      x + (foot[0] - middle[0]) * part,
      y + (foot[1] - middle[1]) * part,
    ];
    for (const { width, path } of shadows)
      path.addPath(polyline([downhill(from, width), downhill(to, width)]));
    const count = Math.round(distance(from, to) * 3);
    for (let tooth = 0; tooth < count; tooth++) {
      const along = (part: number) => between(from, to, (tooth + part) / count);
      teeth.addPath(polyline([along(0.25), downhill(along(0.5), 0.36), along(0.75)]));
    }
  }
  ctx.lineCap = "butt";
  for (const { width, path } of shadows) stroke(ctx, path, "#05070c22", width);
  stroke(ctx, teeth, colours.night, 2 * pixel);
  fill(ctx, teeth, colours.ink);
}

function tintOf(feet: number): string {
  const strength = Math.min(Math.abs(feet), 40) / 40;
  return feet > 0
    ? `rgb(255 226 160 / ${0.14 + 0.24 * strength})`
    : `rgb(6 12 34 / ${0.3 + 0.4 * strength})`;
}

/** Where height does not count, only chasms are drawn, unless the GM is `editing`. */
export function drawHeights(
  ctx: Context,
  view: View,
  box: Box,
  pixel: number,
  editing: boolean,
): void {
  const [{ height: counts, chasm_feet }, shape] = [heightOptions(view), grid.value];
  const heights = counts || editing ? view.heights : NO_HEIGHTS;
  const { cells, labels } = relief(heights, view.terrain, chasm_feet, shape);
  const [left, top] = toPlane([box.left, box.top]);
  const [right, bottom] = toPlane([box.right, box.bottom]);
  const isNear = ({ at: [x, y] }: Cell) =>
    x > left - 5 && x < right + 4 && y > top - 3 && y < bottom + 2;
  const near = [...cells.values()].filter(isNear);
  if (!near.length) return;
  for (const feet of new Set(near.map((cell) => cell.feet))) {
    const level = near.filter((cell) => cell.feet === feet).map(({ at }) => at);
    fill(ctx, outline(level).area, tintOf(feet));
  }
  const cliffs = near.flatMap((cell) => cliffsOf(cell, cells, shape));
  const [rim, detailed] = [segmentsPath(cliffs), pixel < 1 / DETAILED];
  if (detailed) drawSlopes(ctx, cliffs, pixel);
  ctx.lineCap = "round";
  // A dark line round a pale one shows on snow and in a cave.
  stroke(ctx, rim, colours.night, 4 * pixel);
  stroke(ctx, rim, colours.ink, 1.5 * pixel);
  for (const { at, feet } of detailed ? labels.filter(isNear) : []) {
    const figure = `${feet > 0 ? "+" : "−"}${inUnits(Math.abs(feet))}`;
    const text = counts || String(at) in heights ? figure : "Chasm";
    drawLabel(ctx, pixel, text, middleOf(at), { size: 11 });
  }
}
