import type { Point } from "../geometry";
import { colours, font } from "./colours";

/** Writes on a dark plate centred on a point of the board, the same size at any zoom. */
export function drawLabel(
  ctx: CanvasRenderingContext2D,
  pixel: number,
  text: string,
  at: Point,
  { colour = colours.ink, plate = colours.plate, size = 13 } = {},
): void {
  ctx.save();
  ctx.translate(...at);
  ctx.scale(pixel, pixel);
  ctx.font = font(size);
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  const [width, height] = [ctx.measureText(text).width + size, size * 1.6];
  ctx.fillStyle = plate;
  ctx.beginPath();
  ctx.roundRect(-width / 2, -height / 2, width, height, height / 2);
  ctx.fill();
  ctx.fillStyle = colour;
  ctx.fillText(text, 0, size * 0.05);
  ctx.restore();
}
