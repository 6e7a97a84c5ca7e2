/** The marks that the GM's tools make on the board. */
import {
  addOverlay,
  type Context,
  circle,
  colours,
  drawLabel,
  fill,
  grid,
  middleOf,
  outline,
  type Painter,
  type Point,
  polyline,
  type Square,
  stroke,
} from "../board";
import { hover } from "./gesture";
import { cornersOf, plus } from "./plane";

/** Strokes a path on a dark edge, so that it shows on a map of any brightness. */
export function ink(ctx: Context, pixel: number, path: Path2D, colour = colours.accent, width = 2) {
  ctx.lineCap = ctx.lineJoin = "round";
  stroke(ctx, path, colours.plate, (width + 2) * pixel);
  stroke(ctx, path, colour, width * pixel);
}

export function area(ctx: Context, pixel: number, path: Path2D, colour = colours.accent): void {
  fill(ctx, path, `${colour}38`);
  ink(ctx, pixel, path, colour, 1.5);
}

export const rectangle = (a: Point, b: Point) => polyline(cornersOf(a, b), true);

export function knob(ctx: Context, pixel: number, at: Point, colour = colours.accent, size = 4) {
  const disc = circle(at, size * pixel);
  ink(ctx, pixel, disc, colour, 1);
  fill(ctx, disc, colour);
}

/** Marks a set of cells as one shape. */
export function cellsArea(ctx: Context, pixel: number, cells: Square[]): void {
  const { area, border } = outline(cells);
  fill(ctx, area, `${colours.accent}38`);
  ink(ctx, pixel, border, colours.accent, 1.5);
}

/** Marks the square under the pointer, where something is about to be put down. */
export function drawLanding(ctx: Context, pixel: number, label: string, colour?: string): void {
  const square = hover.value?.square;
  if (!square) return;
  area(ctx, pixel, polyline(grid.value.corners(square), true), colour);
  drawLabel(ctx, pixel, label, plus(middleOf(square), [0, -0.5 - 16 * pixel]));
}

/** Keeps a sketch on the board until the server has answered, so that nothing blinks out. */
export function sketchUntil(answer: Promise<unknown>, paint: Painter): void {
  answer.finally(addOverlay(paint));
}
