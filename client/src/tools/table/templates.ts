import { distance, type Point } from "../../board/geometry";
import type { Drawing } from "../../connection";

export type TemplateShape = Exclude<Drawing["shape"], "freehand" | "label">;

/** The point towards `aim` that is a whole number of squares from `from`, and at least one. */
export function wholeLength(from: Point, aim: Point): Point {
  const length = Math.max(1, Math.round(distance(from, aim)));
  const angle = Math.atan2(aim[1] - from[1], aim[0] - from[0]);
  return [from[0] + length * Math.cos(angle), from[1] + length * Math.sin(angle)];
}

const CONE_SPREAD = Math.PI / 4;
const ARC_POINTS = 64;

/** A burst is a circle, a cone a quarter of one, and a line one square wide. */
export function templateOutline(shape: TemplateShape, from: Point, to: Point): Point[] {
  const [length, angle] = [distance(from, to), Math.atan2(to[1] - from[1], to[0] - from[0])];
  const off = ([x, y]: Point, turn: number, by: number): Point => [
    x + by * Math.cos(angle + turn),
    y + by * Math.sin(angle + turn),
  ];
  if (shape === "line")
    return [
      off(from, Math.PI / 2, 0.5),
      off(to, Math.PI / 2, 0.5),
      off(to, Math.PI / 2, -0.5),
      off(from, Math.PI / 2, -0.5),
    ];
  const spread = shape === "cone" ? CONE_SPREAD : Math.PI;
  const arc = Array.from({ length: ARC_POINTS + 1 }, (_, step) =>
    off(from, spread * ((2 * step) / ARC_POINTS - 1), length),
  );
  return shape === "cone" ? [from, ...arc] : arc;
}
