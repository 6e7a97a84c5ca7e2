/** Regions on the board: traps that have been found, stairs, and all of them for the GM. */
import type { RegionView } from "../connection";
import { type Context, fill, stroke } from "./drawing/canvas";
import { colours } from "./drawing/colours";
import { drawLabel } from "./drawing/labels";
import { outline } from "./drawing/outline";
import { type Grid, grid, middleOf } from "./grid";
import { staged } from "./motion/stage";

/** With smaller cells than this, in pixels, names would bury the map. */
const NAMED_FROM = 24;

type Shape = ReturnType<typeof outline> & { on: Grid };
const shapes = new WeakMap<RegionView["cells"], Shape>();

export function shapeOf(cells: RegionView["cells"]): Shape {
  const kept = shapes.get(cells);
  if (kept?.on === grid.value) return kept;
  const shape = { ...outline(cells), on: grid.value };
  shapes.set(cells, shape);
  return shape;
}

export function drawRegion(
  ctx: Context,
  pixel: number,
  { name, cells }: RegionView,
  { colour = colours.warn, dashed = false } = {},
): void {
  const { area, border } = shapeOf(cells);
  fill(ctx, area, `${colour}33`);
  stroke(ctx, border, colours.plate, 4 * pixel);
  ctx.setLineDash(dashed ? [6 * pixel, 5 * pixel] : []);
  stroke(ctx, border, colour, 2 * pixel);
  ctx.setLineDash([]);
  if (1 / pixel < NAMED_FROM) return;
  const top = Math.min(...cells.map(([, y]) => y));
  const row = cells.filter(([, y]) => y === top).map(middleOf);
  const [first, last] = [row[0], row.at(-1)];
  if (!first || !last) return;
  const above = first[1] - 0.5 - 11 * pixel;
  drawLabel(ctx, pixel, name, [(first[0] + last[0]) / 2, above], { colour, size: 11 });
}

export function paintRegions(ctx: Context, pixel: number): void {
  for (const region of staged.value?.regions ?? []) drawRegion(ctx, pixel, region);
}
