import { type Context, circle, fill, polyline, stroke } from "../drawing/canvas";
import { colours, font } from "../drawing/colours";
import { drawLabel } from "../drawing/labels";
import { outline } from "../drawing/outline";
import { between, clamp, distance, type Point, type Square } from "../geometry";
import type { Flourish } from "./stage";

export const easeOut = (part: number) => 1 - (1 - clamp(part, 0, 1)) ** 3;

/** Comes in quickly, stays, and fades at the end. */
export function appear(ctx: Context, part: number): void {
  ctx.globalAlpha = clamp(Math.min(part * 12, (1 - part) * 5), 0, 1);
}

/** A word over a token's head. */
export const callOut =
  (text: string, [x, y]: Point, plate: string): Flourish =>
  (ctx, pixel, part) => {
    appear(ctx, part);
    drawLabel(ctx, pixel, text, [x, y - (10 + 10 * easeOut(part * 4)) * pixel], {
      plate,
      colour: colours.night,
      size: 14,
    });
  };

/** A number that rises from a token. */
export const risingText =
  (text: string, [x, y]: Point, colour: string): Flourish =>
  (ctx, pixel, part) => {
    appear(ctx, part);
    ctx.translate(x, y - 22 * pixel * easeOut(part));
    ctx.scale(pixel, pixel);
    Object.assign(ctx, {
      font: font(28, 800),
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
    });
    Object.assign(ctx, { lineWidth: 6, strokeStyle: colours.night, fillStyle: colour });
    ctx.strokeText(text, 0, 0);
    ctx.fillText(text, 0, 0);
  };

export const ripple =
  (at: Point, radius: number, colour: string): Flourish =>
  (ctx, pixel, part) => {
    ctx.globalAlpha = 1 - part;
    const ring = circle(at, radius * (0.5 + easeOut(part)));
    fill(ctx, ring, `${colour}40`);
    stroke(ctx, ring, colour, 3 * pixel);
  };

/** Sparks that fly out from where a creature appears, or in to where one vanishes. */
export const sparks =
  ([x, y]: Point, radius: number, way: "in" | "out"): Flourish =>
  (ctx, pixel, part) => {
    appear(ctx, part);
    const reach = radius * (0.4 + 1.2 * (way === "out" ? easeOut(part) : 1 - easeOut(part)));
    fill(ctx, circle([x, y], reach * 0.8), "#b48cff59");
    for (let spark = 0; spark < 12; spark++) {
      const angle = (spark * Math.PI) / 6 + part;
      const at: Point = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
      fill(ctx, circle(at, (2 + (spark % 2) * 1.5) * pixel), "#eadcff");
    }
  };

/** The line from a watcher to what it has caught. */
export const sightline =
  (from: Point, to: Point): Flourish =>
  (ctx, pixel, part) => {
    appear(ctx, part);
    const line = polyline([from, between(from, to, easeOut(part * 4))]);
    ctx.setLineDash([7 * pixel, 6 * pixel]);
    for (const path of [line, circle(to, 0.62 + 0.5 * (1 - easeOut(part * 3)))]) {
      stroke(ctx, path, "#00000080", 4.5 * pixel);
      stroke(ctx, path, colours.warn, 2 * pixel);
    }
  };

/** A bolt that flies in the first part of its life and leaves its trail. */
export const shot =
  (from: Point, to: Point): Flourish =>
  (ctx, pixel, part) => {
    const flown = Math.min(1, part * 5);
    const head = between(from, to, flown);
    appear(ctx, part);
    ctx.lineCap = "round";
    stroke(ctx, polyline([from, head]), "#00000059", 5 * pixel);
    stroke(ctx, polyline([from, head]), "#ffe2a8b3", 2 * pixel);
    const bolt = polyline([between(from, to, Math.max(0, flown - 0.9 / distance(from, to))), head]);
    stroke(ctx, bolt, `${colours.warn}80`, 10 * pixel);
    stroke(ctx, bolt, "#fff8e6", 4 * pixel);
  };

/** A blade's sweep across the target. */
export const slash =
  (from: Point, to: Point): Flourish =>
  (ctx, _pixel, part) => {
    appear(ctx, part);
    ctx.translate(...to);
    ctx.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]) + 0.6 * easeOut(part * 2) - 0.1);
    fill(ctx, new Path2D("M-.3 -.62Q.42 0 -.3 .62Q.14 0 -.3 -.62"), "#fff8e6");
  };

/** The squares that an area covers. Its colours and motes are among the effects. */
export function blast(squares: readonly Square[]): Flourish {
  const { area, border } = outline(squares);
  return (ctx, pixel, part) => {
    appear(ctx, part);
    fill(ctx, area, "#ffe9c440");
    stroke(ctx, border, "#ffd08a", 2 * pixel);
  };
}
