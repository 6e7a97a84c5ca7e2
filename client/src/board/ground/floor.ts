import { blot, type Context, circle, fill, polyline, stroke } from "../drawing/canvas";
import { type Box, between, type Point, type Square } from "../geometry";
import { GRIDS, type Grid } from "../grid";
import { memoise } from "../memoise";
import { paving } from "./paving";

const REPEAT = 9;

function slabOf(grid: Grid, cell: Square, random: () => number): Path2D {
  if (!grid.square) {
    const inset = grid.corners(cell).map((corner) => between(grid.centre(cell), corner, 0.96));
    return polyline(inset, true);
  }
  const slab = new Path2D();
  slab.roundRect(cell[0] + 0.018, cell[1] + 0.018, 0.964, 0.964, 0.04 + random() * 0.05);
  return slab;
}

function weather(ctx: Context, [x, y]: Point, random: () => number): void {
  const somewhere = (): Point => [x + random(), y + random()];
  for (let count = 0; count < 5; count++)
    blot(ctx, somewhere(), 0.25 + random() * 0.4, count % 2 ? "255 244 220" : "20 24 30", 0.09);
  for (let count = 0; count < 14; count++)
    fill(ctx, circle(somewhere(), 0.006 + random() * 0.012), count % 2 ? "#ffffff18" : "#00000024");
  if (random() < 0.12) {
    const start = x + 0.2 + random() * 0.6;
    const crack = [0, 0.12, 0.22, 0.36].map(
      (down): Point => [start + down * (random() - 0.3), y + down],
    );
    stroke(ctx, polyline(crack), "#00000038", 0.014);
  }
}

function drawFlagstone(ctx: Context, grid: Grid, cell: Square, random: () => number): void {
  const [slab, [x, y]] = [slabOf(grid, cell, random), grid.centre(cell)];
  fill(ctx, slab, `hsl(${33 + random() * 5} ${9 + random() * 2}% ${39 + random() * 6}%)`);
  ctx.clip(slab);
  weather(ctx, [x - 0.5, y - 0.5], random);
  ctx.translate(0.03, 0.03);
  stroke(ctx, polyline(grid.corners(cell), true), "#ffffff14", 0.03);
}

const flagstones = memoise((grid: Grid, density: number) =>
  paving(grid, {
    repeat: REPEAT,
    density,
    seed: 7,
    ground: "#45423f",
    drawCell: (ctx, cell, random) => drawFlagstone(ctx, grid, cell, random),
  }),
);

const bareRock = memoise((density: number) =>
  // Paved as hexes are, its stains run on across the edges of the picture.
  paving(GRIDS["hex-rows"], {
    repeat: 6,
    density,
    seed: 7,
    ground: "hsl(35 10% 42%)",
    drawCell: (ctx, cell, random) => weather(ctx, GRIDS["hex-rows"].centre(cell), random),
  }),
);

/** The ground of a scene with no picture: one flagstone to a cell or, with no grid, bare rock. */
export function drawFloor(ctx: Context, box: Box, density: number, grid: Grid | null): void {
  const sharpness = density > 80 ? 128 : density > 24 ? 64 : 16;
  ctx.fillStyle = grid ? flagstones(grid, sharpness) : bareRock(sharpness);
  ctx.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
}

/** Every side of the cells in a box, once. */
export function gridLines(grid: Grid, { left, top, right, bottom }: Box): Path2D {
  const path = new Path2D();
  const [[west, north], [east, south]] = [grid.cellAt([left, top]), grid.cellAt([right, bottom])];
  for (let y = north - 1; y <= south + 1; y++)
    for (let x = west - 1; x <= east + 1; x++) {
      const corners = grid.corners([x, y]);
      path.moveTo(...(corners[0] as Point));
      for (let side = 1; side <= corners.length / 2; side++)
        path.lineTo(...(corners[side] as Point));
    }
  return path;
}

/** A dark line beside a pale one, so that it shows on snow and in a cave. */
export function drawGrid(ctx: Context, box: Box, density: number, grid: Grid): void {
  if (density < 14) return;
  const [{ left, top, right, bottom }, line] = [box, 1 / density];
  const snapped = (at: number) => Math.round(at * density) * line;
  const slanted = grid.square ? null : gridLines(grid, box);
  for (const [colour, smoothed, shift] of [
    ["#00000026", "#00000047", -line],
    ["#ffffff12", "#ffffff24", 0],
  ] as const) {
    if (slanted) {
      ctx.translate(shift, shift);
      // A line under one pixel wide is drawn far more quickly.
      stroke(ctx, slanted, smoothed, 0.99 * line);
      ctx.translate(-shift, -shift);
      continue;
    }
    ctx.fillStyle = colour;
    for (let x = Math.floor(left); x <= right + 1; x++)
      ctx.fillRect(snapped(x) + shift, top, line, bottom - top);
    for (let y = Math.floor(top); y <= bottom + 1; y++)
      ctx.fillRect(left, snapped(y) + shift, right - left, line);
  }
}
