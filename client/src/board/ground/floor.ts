import {
  blot,
  type Context,
  circle,
  fill,
  polyline,
  scatter,
  stroke,
  texture,
} from "../drawing/canvas";
import type { Box, Point } from "../geometry";
import { memoise } from "../memoise";

const REPEAT = 9;

function drawFlagstone(ctx: Context, [x, y]: Point, random: () => number): void {
  const slab = new Path2D();
  slab.roundRect(x + 0.018, y + 0.018, 0.964, 0.964, 0.04 + random() * 0.05);
  fill(ctx, slab, `hsl(${33 + random() * 5} ${9 + random() * 2}% ${39 + random() * 6}%)`);
  ctx.save();
  ctx.clip(slab);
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
  stroke(
    ctx,
    polyline([
      [x + 0.03, y + 1],
      [x + 0.03, y + 0.03],
      [x + 1, y + 0.03],
    ]),
    "#ffffff14",
    0.03,
  );
  ctx.restore();
}

const flagstones = memoise((density: number) =>
  texture(REPEAT, density, (ctx) => {
    const random = scatter(7);
    ctx.fillStyle = "#45423f";
    ctx.fillRect(0, 0, REPEAT, REPEAT);
    for (let index = 0; index < REPEAT * REPEAT; index++)
      drawFlagstone(ctx, [index % REPEAT, Math.floor(index / REPEAT)], random);
  }),
);

/** The ground of a scene with no picture: one flagstone to a square. */
export function drawFloor(ctx: Context, { left, top, right, bottom }: Box, density: number): void {
  ctx.fillStyle = flagstones(density > 80 ? 128 : density > 24 ? 64 : 16);
  ctx.fillRect(left, top, right - left, bottom - top);
}

/** A dark line beside a pale one, so that it shows on snow and in a cave. */
export function drawGrid(ctx: Context, { left, top, right, bottom }: Box, density: number): void {
  if (density < 14) return;
  const line = 1 / density;
  const snapped = (at: number) => Math.round(at * density) * line;
  for (const [colour, shift] of [
    ["#00000026", -line],
    ["#ffffff12", 0],
  ] as const) {
    ctx.fillStyle = colour;
    for (let x = Math.floor(left); x <= right + 1; x++)
      ctx.fillRect(snapped(x) + shift, top, line, bottom - top);
    for (let y = Math.floor(top); y <= bottom + 1; y++)
      ctx.fillRect(left, snapped(y) + shift, right - left, line);
  }
}
