/** The tool that reveals and covers. */
import { signal } from "@preact/signals";
import { colours, distance, type Point } from "../../board";
import { cornersOf, roundTo } from "../editing/plane";
import { dragFrom, gesture, hover, reachOf } from "../gesture";
import { area, circle, knob, outline, trace } from "../sketch";
import { order } from "../table";

export const reveal = signal<"reveal" | "cover">("reveal");
export const shape = signal<"brush" | "rectangle" | "polygon" | "room">("brush");
/** The brush's width, in squares. */
export const width = signal(3);
/** The stroke of the brush so far, or the corners of the polygon. */
export const points = signal<Point[]>([]);

const rounded = (point: Point) => roundTo(point, 0.01);

export function abandon(): void {
  points.value = [];
}

function paint(area: object): void {
  order({ type: "paint_fog", reveal: reveal.value === "reveal", area });
  abandon();
}

const brush = (stroke: Point[]) =>
  paint({ shape: "brush", points: stroke.map(rounded), radius: width.value / 2 });
const polygon = (corners: Point[]) => paint({ shape: "polygon", points: corners.map(rounded) });

export function closePolygon(): void {
  if (points.value.length > 2) polygon(points.value);
}

export const fogTool = gesture({
  name: "Fog",
  press: () => shape.value === "brush" || shape.value === "rectangle",
  drag(from, to) {
    if (shape.value !== "brush") return;
    const stroke = points.value.length ? points.value : [from.at];
    const far = distance(stroke.at(-1) as Point, to.at) > width.value / 8;
    points.value = far ? [...stroke, to.at] : stroke;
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
    if (shape.value === "brush" && at) {
      ctx.beginPath();
      if (marked.length) trace(ctx, [...marked, at]);
      Object.assign(ctx, { lineWidth: width.value, lineCap: "round", lineJoin: "round" });
      ctx.strokeStyle = `${colour}55`;
      ctx.stroke();
      circle(ctx, at, width.value / 2);
      outline(ctx, pixel, colour, 1.5);
    } else if (shape.value !== "brush") {
      const from = dragFrom.value?.at ?? marked[0];
      const box = shape.value === "rectangle" && from && at;
      area(ctx, pixel, box ? cornersOf(from, at) : at ? [...marked, at] : marked, colour);
      for (const corner of marked) knob(ctx, pixel, corner, colour);
    }
  },
});
