/** What the free table adds to tokens on the board: auras beneath them, and their other bars. */
import {
  cast,
  colours,
  drawLabel,
  drawnAt,
  FEET,
  fill,
  type Painter,
  sizeOf,
  stroke,
} from "../../board";
import { aurasOf, barsOf } from "./values";

const MOST_BARS_SHOWN = 3;
/** In pixels to a square. Below it, bars and names would be specks. */
const SMALLEST = 22;

export const paintAuras: Painter = (ctx, pixel) => {
  for (const [id, token] of cast.value) {
    for (const { name, feet, colour } of aurasOf(token)) {
      const [[x, y], [width, height]] = [drawnAt(id).middle, sizeOf(token)];
      // It reaches so far from the edge of the token's space.
      const [across, down] = [width / 2 + feet / FEET, height / 2 + feet / FEET];
      const area = new Path2D();
      area.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
      fill(ctx, area, `${colour}26`);
      stroke(ctx, area, `${colour}cc`, 1.5 * pixel);
      if (1 / pixel >= SMALLEST) drawLabel(ctx, pixel, name, [x, y - down], { colour, size: 11 });
    }
  }
};

export const paintBars: Painter = (ctx, pixel) => {
  if (1 / pixel < SMALLEST) return;
  for (const [id, token] of cast.value) {
    const bars = token.wounds === "dead" ? [] : barsOf(token).slice(1, 1 + MOST_BARS_SHOWN);
    if (!bars.length) continue;
    const { middle, size } = drawnAt(id);
    const [length, thick] = [size[0] * 0.62, Math.max(0.045, 2 * pixel)];
    const [left, top] = [middle[0] - length / 2, middle[1] + size[1] / 2 - 0.03];
    ctx.fillStyle = colours.night;
    ctx.fillRect(
      left - pixel,
      top - pixel,
      length + 2 * pixel,
      bars.length * (thick + pixel) + pixel,
    );
    bars.forEach((bar, index) => {
      const y = top + index * (thick + pixel);
      ctx.fillStyle = "#39404d";
      ctx.fillRect(left, y, length, thick);
      ctx.fillStyle = bar.colour;
      ctx.fillRect(left, y, (length * bar.left) / bar.most, thick);
    });
  }
};
