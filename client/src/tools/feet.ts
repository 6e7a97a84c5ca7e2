import { FEET, type Point } from "../board/geometry";
import type { Options } from "../connection";

/** The feet between squares along a chain of them, counted as movement is (GRID-2). */
export function feetAlong(points: readonly Point[], diagonals: Options["diagonals"]): number {
  let [steps, slanted] = [0, 0];
  points.slice(1).forEach(([x, y], index) => {
    const [fromX, fromY] = points[index] as Point;
    const [dx, dy] = [
      Math.abs(Math.floor(x) - Math.floor(fromX)),
      Math.abs(Math.floor(y) - Math.floor(fromY)),
    ];
    steps += Math.max(dx, dy);
    slanted += Math.min(dx, dy);
  });
  return FEET * (steps + (diagonals === "alternating" ? Math.floor(slanted / 2) : 0));
}
