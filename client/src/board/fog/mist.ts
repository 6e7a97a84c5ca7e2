import { blot, type Context, offscreen, scatter } from "../drawing/canvas";
import { colours } from "../drawing/colours";
import type { Patch } from "../ground/backdrop";
import { memoise } from "../memoise";

const SIDE = 768;

const clouds = memoise(() => {
  const [ctx, random] = [offscreen(SIDE), scatter(3)];
  ctx.fillStyle = colours.night;
  ctx.fillRect(0, 0, SIDE, SIDE);
  for (let count = 0; count < 60; count++) {
    const [x, y, radius] = [random() * SIDE, random() * SIDE, 50 + random() * 130];
    // A cloud that crosses an edge comes in again at the other, so that the picture repeats.
    for (const dx of [0, x < SIDE / 2 ? SIDE : -SIDE])
      for (const dy of [0, y < SIDE / 2 ? SIDE : -SIDE])
        blot(ctx, [x + dx, y + dy], radius, "40 54 82", 0.09);
  }
  return ctx.canvas;
});

/** Turns pure black, which is all that is unexplored or off the map, into a dark mist. */
export function drawMist(ctx: Context, { x, y, width, height, density }: Patch): void {
  ctx.save();
  ctx.scale(1 / density, 1 / density);
  ctx.globalCompositeOperation = "lighten";
  ctx.imageSmoothingEnabled = false;
  // With no GPU, this takes a third of the time of filling with a pattern.
  for (let top = Math.floor(y / SIDE) * SIDE; top < y + height; top += SIDE)
    for (let left = Math.floor(x / SIDE) * SIDE; left < x + width; left += SIDE)
      ctx.drawImage(clouds(), left, top);
  ctx.restore();
}
