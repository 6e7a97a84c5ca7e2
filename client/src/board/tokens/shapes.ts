import { polyline } from "../drawing/canvas";
import { sideNumber } from "../drawing/colours";
import type { Point } from "../geometry";

/** The right half of each outline, from top to bottom, in a square from -1 to 1. */
const HEXAGON: Point[] = [
  [0, -1.08],
  [0.96, -0.55],
  [0.96, 0.55],
  [0, 1.08],
];
const OTHERS: Point[][] = [
  [
    [0.92, -0.92],
    [0.92, 0.45],
    [0, 1.06],
  ],
  [
    [0.55, -0.96],
    [1.08, 0],
    [0.55, 0.96],
  ],
  [
    [0, -1.08],
    [0.94, -0.4],
    [0.94, 0.92],
  ],
  [
    [0.5, -0.96],
    [0.96, -0.5],
    [0.96, 0.5],
    [0.5, 0.96],
  ],
];

/**
 * A token's outline around (0, 0). The party is round, foes are pointed, neutrals are square, and
 * each further side has a shape to go with its colour.
 */
export function shapeOf(side: string, width: number, height: number): Path2D {
  const radius = Math.min(width, height) / 2;
  if (side === "party" || side === "neutral") {
    const [path, inset] = [new Path2D(), side === "party" ? 0 : radius * 0.08];
    path.roundRect(
      inset - width / 2,
      inset - height / 2,
      width - 2 * inset,
      height - 2 * inset,
      side === "party" ? radius : radius * 0.3,
    );
    return path;
  }
  const half = side === "foes" ? HEXAGON : (OTHERS[sideNumber(side)] as Point[]);
  const whole = [...half, ...half.toReversed().map(([x, y]): Point => [-x, y])];
  // An oblong is the same shape, pulled apart at the middle.
  const placed = (part: number, length: number) =>
    part * radius + Math.sign(part) * (length / 2 - radius);
  return polyline(
    whole.map(([x, y]) => [placed(x, width), placed(y, height)]),
    true,
  );
}
