/** Bolts, areas and wounds. Each is drawn only from the squares and figures that its event names. */
import type { EventView } from "../../connection";
import { type Context, circle, fill, polyline, scatter, stroke } from "../drawing/canvas";
import { outline } from "../drawing/outline";
import { between, distance, type Point, type Square } from "../geometry";
import { middleOf } from "../grid";
import { appear, easeOut } from "../motion/flourishes";
import { type Flourish, flourish, middleOfFigure } from "../motion/stage";
import { drawMote, HEALING, type Look, lookOf, MAGIC } from "./looks";

const MOST_MOTES = 90;
const FROM_THE_USER = ["cone", "line", "emanation"];

const headingOf = (from: Point, to: Point) => Math.atan2(to[1] - from[1], to[0] - from[0]);
const along = ([x, y]: Point, heading: number, far: number): Point => [
  x + Math.cos(heading) * far,
  y + Math.sin(heading) * far,
];

/** A beam, which for lightning is crooked. It keeps its shape, since flicker can harm. */
function beam(look: Look, from: Point, to: Point) {
  const [random, steps] = [
    scatter(to[0] * 977),
    Math.min(40, Math.ceil(distance(from, to) * 2) + 1),
  ];
  const sway = (step: number) => (look.mote === "fork" && step % steps ? random() - 0.5 : 0);
  const side = headingOf(from, to) + Math.PI / 2;
  const points = Array.from({ length: steps + 1 }, (_, step) =>
    along(between(from, to, step / steps), side, sway(step) * 0.6),
  );
  return (ctx: Context, flown: number, width: number) => {
    const path = polyline(points.slice(0, 1 + Math.ceil(flown * steps)));
    Object.assign(ctx, { lineCap: "round", lineJoin: "round" });
    stroke(ctx, path, `${look.glow}99`, width);
    stroke(ctx, path, look.core, width / 3);
  };
}

function bolt(look: Look, from: Point, to: Point): Flourish {
  const [heading, drawBeam] = [headingOf(from, to), beam(look, from, to)];
  return (ctx, _pixel, part) => {
    appear(ctx, part);
    drawBeam(ctx, Math.min(1, part * 3), 0.22 * (1 - part));
    for (let mote = 0; mote <= 14; mote++) {
      const at = along(between(from, to, mote / 14), mote * 2.4, part * 0.3);
      drawMote(ctx, look, at, heading, 0.26, (part - mote / 42) * 1.6);
    }
  };
}

/** Motes that fly out from a creature. */
const splash =
  (look: Look, at: Point, radius: number): Flourish =>
  (ctx, _pixel, part) => {
    ctx.globalAlpha = 0.6 * (1 - part);
    fill(ctx, circle(at, radius), look.glow);
    ctx.globalAlpha = 1;
    for (let mote = 0; mote < 11; mote++) {
      const [heading, far] = [mote * 2.4, radius * (0.5 + easeOut(part) * (0.8 + (mote % 3) / 4))];
      drawMote(ctx, look, along(at, heading, far), heading, 0.22, part);
    }
  };

/** A front that runs over the squares from `source`, or from their middle. */
function sweep(
  look: Look,
  squares: readonly Square[],
  source: Point | null,
  isLine: boolean,
): Flourish {
  const [{ area }, centres, random] = [outline(squares), squares.map(middleOf), scatter(7)];
  const mean = (axis: 0 | 1) => centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
  const from = source ?? [mean(0), mean(1)];
  const end = centres.reduce((far, at) => (distance(from, at) > distance(from, far) ? at : far));
  const reach = distance(from, end) + 1;
  const drawBeam = isLine ? beam(look, from, end) : null;
  const motes = Array.from({ length: Math.min(MOST_MOTES, centres.length * 4) }, () => {
    const centre = centres[Math.floor(random() * centres.length)] as Point;
    const at = along(centre, random() * 7, random() * 0.45);
    const born = (distance(from, at) / reach) * 0.35 + random() * 0.2;
    return { at, born, heading: headingOf(from, at), size: 0.25 + random() * 0.3 };
  });
  return (ctx, _pixel, part) => {
    appear(ctx, part);
    const front = ctx.createRadialGradient(
      ...from,
      0,
      ...from,
      0.01 + 1.3 * reach * easeOut(part * 2),
    );
    front.addColorStop(0, `${look.core}b3`);
    front.addColorStop(0.45, `${look.glow}99`);
    front.addColorStop(0.85, `${look.glow}73`);
    front.addColorStop(1, `${look.glow}00`);
    fill(ctx, area, front);
    drawBeam?.(ctx, Math.min(1, part * 4), 0.45 * (1 - part));
    ctx.clip(area);
    for (const { at, born, heading, size } of motes) {
      const life = (part - born) / 0.45;
      drawMote(ctx, look, along(at, heading, life - 0.6), heading, size, life);
    }
  };
}

export function showEffect(event: EventView, hurry: number): void {
  const { type, kind, shape, squares, damage_type, actor, target } = event;
  const [from, to] = [actor && middleOfFigure(actor), target && middleOfFigure(target)];
  const show = (ms: number, paint: Flourish) => flourish(ms / Math.min(hurry, 1.5), paint);
  const magic = lookOf(damage_type, MAGIC);
  if (type === "burst" && squares?.length && from) {
    const source = FROM_THE_USER.includes(shape ?? "") ? from : null;
    show(1200, sweep(magic, squares, source, shape === "line"));
  } else if (type === "action" && from && (kind === "cast" || kind === "power" || damage_type)) {
    const isWeapon = magic.core === lookOf(null).core;
    if (!to || !distance(from, to)) show(600, splash(magic, from, 0.45));
    else if (event.ranged && !isWeapon) show(800, bolt(magic, from, to));
  } else if (to && target && (type === "healing" || (type === "damage" && event.amount !== 0))) {
    show(650, splash(type === "healing" ? HEALING : lookOf(damage_type), to, target.span[0] / 2));
  }
}
