/** Draws who can be picked, and what a click would do. */
import {
  animating,
  boxAround,
  boxOf,
  type Context,
  centreOf,
  circle,
  colours,
  drawLabels,
  type Footprint,
  type Label,
  type Painter,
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

function paintTargets(ctx: Context, pixel: number): void {
  for (const id of targets.value) {
    const body = creature(id);
    if (!body) continue;
    edged(ctx, pixel, ring(body, 0.1), colours.accent, 2, 5);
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

/** The price of a move, a charge's checks, and the odds of each other charge. */
function labels(body?: Footprint): Label[] {
  const { tag, ghost, notes = [], lane, target } = plan.value ?? {};
  const risky = notes.some((note) => note.tone === "warn");
  const price = tag &&
    ghost && {
      texts: [risky ? `${tag} · provokes` : tag],
      about: boxOf([ghost]),
      look: risky ? { colour: colours.warn } : {},
    };
  const checks = (lane?.checks ?? []).map(({ at, dc }) => {
    const middle = centreOf({ at, span: body?.span ?? [1, 1] });
    const look = { plate: colours.warn, colour: colours.night, size: 12 };
    return { texts: [`DC ${dc}`], about: boxAround(middle, middle), look };
  });
  const odds = (aim.value === "lane" ? targets.value : []).flatMap((id) => {
    const [enemy, way] = [creature(id), laneTo(id)];
    if (!enemy || !way || id === target) return [];
    const chance = percent(way.chance);
    const full = ownPrompt.value ? [] : [`${counted(way.actions, "Action")} · ${chance}`];
    return { texts: [...full, chance], about: boxOf([enemy]), look: { size: 12 } };
  });
  return [...(price ? [price] : []), ...checks, ...odds];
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
  if (shown.ghost && !shown.lane) ghost(ctx, pixel, shown.ghost, colour);
  else if (body && target && !shown.lane && (shown.strike || aim.value === "creature")) {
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
  drawLabels(ctx, pixel, labels(body));
};
