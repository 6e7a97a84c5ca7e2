/** The one place where the client measures: the ruler's count, and the outlines of templates. */

import type { Drawing } from "../connection";
import { distance, FEET, type Point } from "./geometry";
import { grid } from "./grid";

/** The options that measuring reads. A system that lacks one has the usual value. */
export interface Measures {
  scale: { unit: string; per_square: number };
  diagonals: "equal" | "alternating";
  cone_degrees: number;
}

export const USUAL_MEASURES: Measures = {
  scale: { unit: "ft", per_square: FEET },
  diagonals: "equal",
  cone_degrees: 90,
};

/** The distance along a chain of points, counted as movement is. */
export function feetAlong(points: readonly Point[], { diagonals }: Measures): number {
  return grid.value.feetAlong(points, diagonals);
}

export type TemplateShape = Exclude<Drawing["shape"], "freehand" | "label">;

/** The point towards `aim` that is a whole number of squares from `from`, and at least one. */
export function wholeLength(from: Point, aim: Point): Point {
  const length = Math.max(1, Math.round(distance(from, aim)));
  const angle = Math.atan2(aim[1] - from[1], aim[0] - from[0]);
  return [from[0] + length * Math.cos(angle), from[1] + length * Math.sin(angle)];
}

const ARC_POINTS = 64;

/** A burst is a circle, a cone a slice of one, and a line one square wide. */
export function templateOutline(
  shape: TemplateShape,
  from: Point,
  to: Point,
  { cone_degrees }: Measures,
): Point[] {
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
  const spread = shape === "cone" ? (cone_degrees / 360) * Math.PI : Math.PI;
  const arc = Array.from({ length: ARC_POINTS + 1 }, (_, step) =>
    off(from, spread * ((2 * step) / ARC_POINTS - 1), length),
  );
  return shape === "cone" ? [from, ...arc] : arc;
}
