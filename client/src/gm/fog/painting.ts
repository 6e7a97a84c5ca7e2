/** The tool that reveals and covers. */

import { signal } from "@preact/signals";
import { circle, colours, distance, type Point, polyline, stroke, toPlane } from "../../board";
import type { PaintFog } from "../../connection";
import { dragFrom, gesture, hover, reachOf } from "../gesture";
import { order } from "../orders";
import { cornersOf, roundTo } from "../plane";
import { area, ink, knob, rectangle } from "../sketch";

export const reveal = signal<"reveal" | "cover">("reveal");
export const shape = signal<"brush" | "rectangle" | "polygon" | "room">("brush");
/** The brush's width, in squares. */
export const width = signal(3);
/** The stroke of the brush so far, or the corners of the polygon. */
export const points = signal<Point[]>([]);

/** The most points that one command may hold. A longer stroke goes in parts. */
const LONGEST_STROKE = 2000;

const rounded = (point: Point) => roundTo(toPlane(point), 0.01);

export function abandon(): void {
  points.value = [];
}

function paint(area: PaintFog["area"]): void {
  order({ type: "paint_fog", reveal: reveal.value === "reveal", area });
  abandon();
}

const brush = (line: Point[]) =>
  paint({ shape: "brush", points: line.map(rounded), radius: width.value / 2 });
const polygon = (corners: Point[]) => paint({ shape: "polygon", points: corners.map(rounded) });

export function closePolygon(): void {
  if (points.value.length > 2) polygon(points.value);
}

export const fogTool = gesture({
  name: "Fog",
  press: () => shape.value === "brush" || shape.value === "rectangle",
  drag(from, to) {
    if (shape.value !== "brush") return;
    const line = points.value.length ? points.value : [from.at];
    const far = distance(line.at(-1) as Point, to.at) > width.value / 8;
    points.value = far ? [...line, to.at] : line;
    if (points.value.length === LONGEST_STROKE - 1) brush(points.value);
  },
  drop(from, to) {
    if (shape.value === "brush") brush([...points.value, to.at]);
    else polygon(cornersOf(from.at, to.at));
  },
  tap(pointer) {
    const { at } = pointer;
    const corners = points.value;
    const near = (corner?: Point) => corner && distance(corner, at) < reachOf(pointer);
    if (shape.value === "room") paint({ shape: "room", at: rounded(at) });
    else if (shape.value === "brush") brush([at]);
    else if (shape.value === "rectangle" && corners[0]) polygon(cornersOf(corners[0], at));
    else if (near(corners[0]) || near(corners.at(-1))) closePolygon();
    else points.value = [...corners, at];
  },
  menu: closePolygon,
  cancel: abandon,
  exit: abandon,
  key(event) {
    const stops = event.key === "Escape" && shape.value !== "brush" && points.value.length > 0;
    if (stops) abandon();
    return stops;
  },
  draw(ctx, pixel) {
    const colour = reveal.value === "reveal" ? colours.accent : colours.neutral;
    const [at, marked] = [hover.value?.at, points.value];
    const line = at ? [...marked, at] : marked;
    if (shape.value === "brush") {
      ctx.lineCap = ctx.lineJoin = "round";
      if (marked.length) stroke(ctx, polyline(line), `${colour}55`, width.value);
      if (at) ink(ctx, pixel, circle(at, width.value / 2), colour, 1.5);
      return;
    }
    const from = shape.value === "rectangle" && (dragFrom.value?.at ?? marked[0]);
    area(ctx, pixel, from && at ? rectangle(from, at) : polyline(line, true), colour);
    for (const corner of marked) knob(ctx, pixel, corner, colour);
  },
});
