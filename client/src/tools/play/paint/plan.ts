/** Draws who can be picked, and what a click would do. */
import {
  animating,
  boxOf,
  type Context,
  centreOf,
  circle,
  colours,
  drawLabel,
  type Footprint,
  type Painter,
  type Point,
  polyline,
  sizeOf,
} from "../../../board";
import type { Lane } from "../../../connection";
import { counted, percent } from "../../../ui/words";
import { actor, creature, ownPrompt } from "../actor";
import { legs } from "../choices";
import { doors } from "../doors";
import { laneTo } from "../intent";
import { type Plan, plan } from "../plan";
import { aim, armedOffer } from "../preview";
import { targets } from "../targets";
import { arrow, edged, ghost, ring, route, towards } from "./shapes";

const above = (body: Footprint, pixel: number): Point => [
  centreOf(body)[0],
  boxOf([body]).top - 15 * pixel,
];

function paintTargets(ctx: Context, pixel: number): void {
  for (const id of targets.value) {
    const body = creature(id);
    if (!body) continue;
    edged(ctx, pixel, ring(body, 0.1), colours.accent, 2, 5);
    const lane = aim.value === "lane" ? laneTo(id) : undefined;
    if (!lane || id === plan.value?.target) continue;
    const cost = ownPrompt.value ? "" : `${counted(lane.actions, "Action")} · `;
    drawLabel(ctx, pixel, cost + percent(lane.chance), above(body, pixel), { size: 12 });
  }
  for (const door of aim.value === "door" ? doors.value : []) {
    if (!armedOffer.value?.targets?.includes(door.id)) continue;
    edged(ctx, pixel, polyline([door.from, door.to]), colours.accent, 4, 5);
  }
}

function paintLane(ctx: Context, pixel: number, body: Footprint, lane: Lane): void {
  const { span } = body;
  const points = route(body, lane.waypoints);
  ctx.globalAlpha = 0.28;
  edged(ctx, pixel, polyline(points), colours.warn, (Math.min(...span) * 0.7) / pixel);
  ctx.globalAlpha = 1;
  ghost(ctx, pixel, { at: lane.waypoints.at(-1) ?? body.at, span }, colours.warn);
  arrow(ctx, pixel, points, colours.warn);
}

function paintChecks(ctx: Context, pixel: number, { span }: Footprint, lane: Lane): void {
  lane.checks.forEach(({ at, dc }, index) => {
    const [x, y] = centreOf({ at, span });
    const earlier = lane.checks.slice(0, index).filter((other) => `${other.at}` === `${at}`).length;
    const look = { plate: colours.warn, colour: colours.night, size: 12 };
    drawLabel(ctx, pixel, `DC ${dc}`, [x, y + earlier * 21 * pixel], look);
  });
}

function paintAim(ctx: Context, pixel: number, shown: Plan, body?: Footprint): void {
  const colour = shown.refusal ? colours.danger : colours.ink;
  const target = creature(shown.target);
  if (body && shown.path?.length) {
    const points = route(body, shown.path);
    const arrives = shown.ghost?.offset && String(shown.path.at(-1)) === String(shown.ghost.at);
    if (shown.ghost && arrives) points[points.length - 1] = centreOf(shown.ghost);
    edged(ctx, pixel, polyline(points), colour, 3);
  }
  if (body && shown.lane) paintChecks(ctx, pixel, body, shown.lane);
  else if (shown.ghost) ghost(ctx, pixel, shown.ghost, colour);
  else if (body && target && (shown.strike || aim.value === "creature")) {
    const [from, to] = [centreOf(body), centreOf(target)];
    const ends = [towards(from, to, sizeOf(body)[0] / 2), towards(to, from, sizeOf(target)[0] / 2)];
    edged(ctx, pixel, polyline(ends), colour, 2, 4);
  }
  for (const id of [shown.target, ...(shown.area?.creatures ?? [])]) {
    const caught = creature(id);
    if (caught) edged(ctx, pixel, ring(caught, 0.1), colour, 3);
  }
  if (shown.door) edged(ctx, pixel, polyline([shown.door.from, shown.door.to]), colour, 6);
  if (shown.point) edged(ctx, pixel, circle(shown.point, 3 * pixel), colour, 4);
  if (shown.tag && shown.ghost) {
    const risky = shown.notes.some((note) => note.tone === "warn");
    const text = risky ? `${shown.tag} · provokes` : shown.tag;
    drawLabel(ctx, pixel, text, above(shown.ghost, pixel), risky ? { colour: colours.warn } : {});
  }
}

/** The lane itself lies under the tokens and their names. */
export const paintRunUp: Painter = (ctx, pixel) => {
  const [body, lane] = [creature(actor.value), plan.value?.lane];
  if (body && lane && !animating.value) paintLane(ctx, pixel, body, lane);
};

export const paintPlan: Painter = (ctx, pixel) => {
  if (animating.value) return;
  const body = creature(actor.value);
  paintTargets(ctx, pixel);
  if (body && legs.value.length) {
    edged(ctx, pixel, polyline(route(body, legs.value.flat())), colours.ink, 3);
    const bends = route(
      body,
      legs.value.map((leg) => leg.at(-1) ?? body.at),
    ).slice(1);
    for (const bend of bends) edged(ctx, pixel, circle(bend, 4 * pixel), colours.accent, 5);
  }
  if (plan.value) paintAim(ctx, pixel, plan.value, body);
};
