/** The colours of each type of damage, and the shape of the motes that it throws off. */
import { type Context, circle, fill, polyline } from "../drawing/canvas";
import type { Point } from "../geometry";

/** Each points along x, and is about 2 long. */
const MOTES = {
  flame: new Path2D("M1.3 0Q.1 -.9 -.5 -.5Q-1 0 -.5 .5Q.1 .9 1.3 0"),
  shard: new Path2D("M1.3 0L0 -.35L-.9 0L0 .35Z"),
  fork: new Path2D("M1.4 -.2L.2 .5L.1 .1L-1.4 .3L-.1 -.5L0 -.1Z"),
  drop: circle([0, 0], 0.55),
  wave: new Path2D("M-.2 -1.2Q1 0 -.2 1.2Q.5 0 -.2 -1.2"),
  star: new Path2D("M1.1 0Q0 0 0 1.1Q0 0 -1.1 0Q0 0 0 -1.1Q0 0 1.1 0"),
  streak: polyline(
    [
      [1.3, 0],
      [-1, -0.14],
      [-1, 0.14],
    ],
    true,
  ),
};

export type Look = { core: string; glow: string; mote: keyof typeof MOTES };

const STEEL: Look = { core: "#fff8e6", glow: "#d9584a", mote: "streak" };
export const MAGIC: Look = { core: "#f3eaff", glow: "#9c7bff", mote: "star" };
export const HEALING: Look = { core: "#eaffee", glow: "#4fd078", mote: "star" };
const LOOKS = new Map<string, Look>([
  ["fire", { core: "#ffe9a3", glow: "#ff6a1f", mote: "flame" }],
  ["cold", { core: "#f2fcff", glow: "#5cc4ff", mote: "shard" }],
  ["lightning", { core: "#ffffff", glow: "#6f9bff", mote: "fork" }],
  ["thunder", { core: "#eef1ff", glow: "#8f9bc9", mote: "wave" }],
  ["acid", { core: "#f1ff9e", glow: "#9fd41f", mote: "drop" }],
  ["poison", { core: "#b6f29b", glow: "#3c9a4b", mote: "drop" }],
  ["necrotic", { core: "#9fe0c2", glow: "#3d1f5c", mote: "flame" }],
  ["radiant", { core: "#ffffff", glow: "#ffd24d", mote: "star" }],
  ["psychic", { core: "#ffe3f6", glow: "#f051b5", mote: "wave" }],
  ["force", { ...MAGIC, mote: "shard" }],
  ["slashing", STEEL],
  ["piercing", { ...STEEL, mote: "shard" }],
  ["bludgeoning", { ...STEEL, mote: "wave" }],
]);

/** With no type, or one of the GM's own, it is `otherwise`. */
export const lookOf = (type: string | null | undefined, otherwise = STEEL): Look =>
  LOOKS.get(type?.toLowerCase() ?? "") ?? otherwise;

/** `life` runs from 0 to 1, and outside that nothing is drawn. */
export function drawMote(
  ctx: Context,
  { core, glow, mote }: Look,
  at: Point,
  heading: number,
  size: number,
  life: number,
): void {
  if (life <= 0 || life >= 1) return;
  const grown = size * Math.sin(Math.PI * life ** 0.6);
  ctx.save();
  ctx.translate(...at);
  ctx.rotate(heading);
  ctx.scale(grown, grown);
  fill(ctx, MOTES[mote], glow);
  ctx.scale(0.6, 0.6);
  fill(ctx, MOTES[mote], core);
  ctx.restore();
}
