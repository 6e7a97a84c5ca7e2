/** Draws things under the tokens, and roofs over them. */
import { signal } from "@preact/signals";
import type { View } from "../../connection";
import { onScreen } from "../camera";
import { type Context, fill, stroke } from "../drawing/canvas";
import { colours } from "../drawing/colours";
import { unpack } from "../fog/cells";
import { invalidate, overlays, reducedMotion } from "../frames";
import { boxAround, clamp, overlap, TURN } from "../geometry";
import { centreOf, squareOf } from "../grid";
import { memoise } from "../memoise";
import { staged } from "../motion/stage";
import { lookOf, pixelsOf } from "./looks";
import { liesOver, type Placed, thingsOf } from "./shape";

/** Things move at a lower rate than tokens do, since they never stop. */
const FRAME_MS = 50;
const FADE = 0.12;

/** The thing in the GM's hand, which is drawn in place of the one with its id. */
export const inHand = signal<Placed | null>(null);

const inSight = memoise(unpack);
/** How solid each roof was last drawn. */
const roofs = new Map<string, number>();
let waiting = false;

function frameSoon(): void {
  if (waiting) return;
  waiting = true;
  setTimeout(() => {
    waiting = false;
    invalidate();
  }, FRAME_MS);
}

/** Its outline about its own middle, once `enter` has been called. */
function outlineOf({ look, size: [width, height] }: Placed, inset = 0): Path2D {
  const [path, x, y] = [new Path2D(), width / 2 - inset, height / 2 - inset];
  if (lookOf(look).round) path.ellipse(0, 0, Math.abs(x), Math.abs(y), 0, 0, TURN);
  else path.roundRect(-x, -y, 2 * x, 2 * y, 0.08);
  return path;
}

export function enter(ctx: Context, { at, turn }: Placed): void {
  ctx.translate(...at);
  ctx.rotate((turn / 360) * TURN);
}

function animate(ctx: Context, { motion, at }: Placed): void {
  if (motion === "none" || reducedMotion.matches) return;
  const time = performance.now() / 1000 + at[0] * 7 + at[1] * 3;
  const swell = motion === "pulse" ? Math.sin(time * 2.5) : Math.sin(time * 9) * Math.sin(time * 4);
  if (motion === "spin") ctx.rotate(time % TURN);
  else ctx.scale(1 + swell * 0.07, 1 + swell * 0.07);
  frameSoon();
}

export function drawThing(ctx: Context, thing: Placed, pixel: number, alpha: number): void {
  const [[width, height], picture] = [thing.size, pixelsOf(thing.look)];
  ctx.save();
  enter(ctx, thing);
  ctx.globalAlpha = alpha;
  if (picture && thing.look.startsWith("upload:")) {
    animate(ctx, thing);
    ctx.drawImage(picture, -width / 2, -height / 2, width, height);
  } else {
    const plate = outlineOf(thing, thing.roof ? 0 : 0.06);
    fill(ctx, plate, lookOf(thing.look).colour);
    stroke(ctx, plate, "rgb(0 0 0 / 60%)", 2 * pixel);
    stroke(ctx, outlineOf(thing, 0.13), "rgb(255 255 255 / 16%)", pixel);
    const side = Math.min(Math.min(width, height) * 0.56, 1.6);
    animate(ctx, thing);
    if (picture) ctx.drawImage(picture, -side / 2, -side / 2, side, side);
  }
  ctx.restore();
}

/** A roof lifts for the viewer's own side, and thins wherever it would hide a creature in view. */
function roofAlpha(view: View, roof: Placed): number {
  const under = Object.values(view.creatures).filter((one) => liesOver(roof, centreOf(one)));
  const lifted = under.some(({ side }) => side === (view.side ?? "party"));
  const wanted = lifted ? (view.gm ? 0.15 : 0) : under.length || view.gm ? 0.45 : 1;
  const last = reducedMotion.matches ? wanted : (roofs.get(roof.id) ?? wanted);
  const alpha = clamp(wanted, last - FADE, last + FADE);
  roofs.set(roof.id, alpha);
  if (alpha !== wanted) invalidate();
  return alpha;
}

/** What is only remembered is dim, as the ground under it is. */
function groundAlpha({ fog, scene }: View, { at }: Placed): number {
  const [x, y] = squareOf(at);
  return !fog?.visible || !scene || inSight(fog.visible)(y * scene.size[0] + x) ? 1 : 0.45;
}

function ring(ctx: Context, thing: Placed, pixel: number, colour: string, dash: number[]): void {
  ctx.save();
  enter(ctx, thing);
  ctx.setLineDash(dash.map((length) => length * pixel));
  stroke(ctx, outlineOf(thing, 0.03), colour, 2 * pixel);
  ctx.restore();
}

function drawAll(ctx: Context, pixel: number, overhead: boolean): void {
  const [view, held, screen] = [staged.value, inHand.value, onScreen.value];
  if (!view) return;
  for (const stored of thingsOf(view)) {
    const thing = held?.id === stored.id ? held : stored;
    const box = boxAround(thing.at, thing.at, Math.hypot(...thing.size) / 2);
    if (thing.roof !== overhead || !overlap(box, screen)) continue;
    const alpha = overhead ? roofAlpha(view, thing) : groundAlpha(view, thing);
    drawThing(ctx, thing, pixel, thing.hidden ? Math.min(alpha, 0.4) : alpha);
    if (thing.hidden) ring(ctx, thing, pixel, colours.ink, [5, 4]);
    else if (view.loot[thing.id]?.items.length) ring(ctx, thing, pixel, colours.accent, []);
  }
}

/** They go first among the overlays, so that routes and areas show over them. */
export function showThings(): void {
  overlays.value = [
    { layer: "under", paint: (ctx, pixel) => drawAll(ctx, pixel, false) },
    { layer: "over", paint: (ctx, pixel) => drawAll(ctx, pixel, true) },
    ...overlays.peek(),
  ];
}
