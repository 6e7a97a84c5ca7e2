/** Draws the table's plan: where the creature would go, and at whom or what it would aim. */
import { animating, centreOf, colours, type Painter, polyline } from "../../../board";
import { creature } from "../actor";
import { advice } from "../advice";
import { arrow, edged, ghost, ring, route, wash } from "./shapes";

export const paintAdvice: Painter = (ctx, pixel) => {
  if (!advice.value || animating.value) return;
  const { body, path = [], area = [] } = advice.value;
  const end = { at: path.at(-1) ?? body.at, span: body.span };
  for (const at of area) wash(ctx, ring({ at, span: [1, 1] }, -0.05), colours.warn, 0.35);
  if (path.length) {
    ghost(ctx, pixel, end, colours.accent);
    arrow(ctx, pixel, route(body, path), colours.accent);
  }
  const target = creature(advice.value.target);
  if (!target) return;
  edged(ctx, pixel, polyline([centreOf(end), centreOf(target)]), colours.warn, 2, 4);
  edged(ctx, pixel, ring(target, 0.1), colours.warn, 3);
};
