/** The marks that the GM's tools make on the board. */
import { colours, drawLabel, type Point, TURN } from "../board";
import { cornersOf, plus } from "./editing/plane";
import { hover } from "./gesture";

type Context = CanvasRenderingContext2D;

export function trace(ctx: Context, points: readonly Point[], closed = false): void {
  points.forEach((point, index) => {
    if (index) ctx.lineTo(...point);
    else ctx.moveTo(...point);
  });
  if (closed) ctx.closePath();
}

/** Strokes the current path on a dark edge, so that it shows on a map of any brightness. */
export function outline(ctx: Context, pixel: number, colour = colours.accent, width = 2): void {
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.strokeStyle = colours.plate;
  ctx.lineWidth = (width + 2) * pixel;
  ctx.stroke();
  ctx.strokeStyle = colour;
  ctx.lineWidth = width * pixel;
  ctx.stroke();
}

export function wash(ctx: Context, colour = colours.accent, strength = 0.2): void {
  ctx.fillStyle = colour;
  ctx.globalAlpha = strength;
  ctx.fill();
  ctx.globalAlpha = 1;
}

export function area(ctx: Context, pixel: number, corners: Point[], colour?: string): void {
  ctx.beginPath();
  trace(ctx, corners, true);
  wash(ctx, colour);
  outline(ctx, pixel, colour, 1.5);
}

export function circle(ctx: Context, at: Point, radius: number): void {
  ctx.beginPath();
  ctx.arc(...at, radius, 0, TURN);
}

export function knob(ctx: Context, pixel: number, at: Point, colour = colours.accent, size = 4) {
  circle(ctx, at, size * pixel);
  outline(ctx, pixel, colour, 1);
  wash(ctx, colour, 1);
}

/** Marks the square under the pointer, where something is about to be put down. */
export function drawLanding(ctx: Context, pixel: number, label: string, colour?: string): void {
  const square = hover.value?.square;
  if (!square) return;
  area(ctx, pixel, cornersOf(square, plus(square, [1, 1])), colour);
  drawLabel(ctx, pixel, label, plus(square, [0.5, -16 * pixel]));
}
