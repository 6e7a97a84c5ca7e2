/** Each weather as a function of time, so that it keeps no state and any frame can stand still. */

import { blot, type Context, offscreen, scatter } from "../board/drawing/canvas";
import type { StageView } from "../connection";

export type Kind = NonNullable<StageView["weather"]>;
/** Where a speck starts, as parts of the window, and how near it is, all from 0 to 1. */
type Speck = { x: number; y: number; near: number };

interface Weather {
  /** In a window of a million pixels. */
  specks: number;
  /** The canvas's pixels to a CSS pixel. */
  grain: number;
  /** Pixels a second for the nearest, rightwards and downwards, and how far it sways. */
  wind: [number, number];
  sway: number;
  size: [number, number];
  draw(ctx: Context): void;
}

const spot = (rgb: string, alpha: number) => (ctx: Context) => {
  const half = ctx.canvas.width / 2;
  blot(ctx, [half, half], half, rgb, alpha);
};

const WEATHERS: Record<Kind, Weather> = {
  rain: {
    specks: 170,
    grain: 1,
    wind: [-190, 1150],
    sway: 0,
    size: [8, 42],
    draw(ctx) {
      Object.assign(ctx, { strokeStyle: "#cfe0f5a6", lineWidth: 1.4 });
      ctx.stroke(new Path2D("M7.5 0L.5 42"));
    },
  },
  snow: {
    specks: 150,
    grain: 1,
    wind: [22, 85],
    sway: 22,
    size: [13, 13],
    draw: spot("255 255 255", 1),
  },
  embers: {
    specks: 70,
    grain: 1,
    wind: [30, -95],
    sway: 30,
    size: [12, 12],
    draw: spot("255 160 60", 1),
  },
  mist: {
    specks: 20,
    grain: 1 / 8,
    wind: [26, 0],
    sway: 14,
    size: [760, 760],
    draw: spot("205 215 225", 0.2),
  },
};

const MOST_SPECKS = 400;
const wrapped = (value: number, span: number) => ((value % span) + span) % span;

/** Sizes the canvas, and gives the function that draws the weather as it is at some second. */
export function painterOf(kind: Kind, ctx: Context, width: number, height: number) {
  const { specks, grain, wind, sway, size, draw } = WEATHERS[kind];
  Object.assign(ctx.canvas, { width: width * grain, height: height * grain });
  const [sprite, random] = [offscreen(size[0] * grain, size[1] * grain), scatter(5)];
  draw(sprite);
  const [across, down] = [width + size[0], height + size[1]];
  const length = Math.min(MOST_SPECKS, (specks * across * down) / 1e6);
  const all = Array.from(
    { length },
    (): Speck => ({ x: random(), y: random(), near: 0.4 + 0.6 * random() }),
  );
  return (seconds: number) => {
    ctx.setTransform(grain, 0, 0, grain, 0, 0);
    ctx.clearRect(0, 0, width, height);
    for (const { x, y, near } of all) {
      const swing = sway * Math.sin(seconds * near + x * 40);
      const left = wrapped(x * across + wind[0] * near * seconds + swing, across) - size[0];
      const top = wrapped(y * down + wind[1] * near * seconds, down) - size[1];
      const scale = 0.4 + 0.6 * near;
      ctx.globalAlpha = near;
      ctx.drawImage(sprite.canvas, left, top, size[0] * scale, size[1] * scale);
    }
  };
}
