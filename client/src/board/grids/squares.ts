import { distance, FEET, type Footprint, type Point, type Square } from "../geometry";
import { Grid, type GridKind } from "./grid";

const roundTo = ([x, y]: Point, step: number): Point => [
  Math.round(x / step) * step + 0,
  Math.round(y / step) * step + 0,
];

export class SquareGrid extends Grid {
  readonly kind: GridKind = "squares";
  readonly words: [string, string] = ["square", "squares"];

  centre([x, y]: Square): Point {
    return [x + 0.5, y + 0.5];
  }

  cellAt([x, y]: Point): Square {
    return [Math.floor(x), Math.floor(y)];
  }

  corners([x, y]: Square): Point[] {
    return [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
    ];
  }

  beyondSides([x, y]: Square): Square[] {
    return [
      [x, y - 1],
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
    ];
  }

  line(from: Square, to: Square): Square[] {
    const count = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    const along = (axis: 0 | 1, step: number) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / count);
    return Array.from({ length: count }, (_, step) => [along(0, step + 1), along(1, step + 1)]);
  }

  moved([x, y]: Square, from: Square, to: Square): Square {
    return [x + to[0] - from[0], y + to[1] - from[1]];
  }

  cells({ at: [x, y], span: [width, height] }: Footprint): Square[] {
    return Array.from({ length: width * height }, (_, index) => [
      x + (index % width),
      y + Math.floor(index / width),
    ]);
  }

  sizeOf({ span }: Pick<Footprint, "span">): Point {
    return span;
  }

  override centreOf({ at, span }: Footprint): Point {
    return [at[0] + span[0] / 2, at[1] + span[1] / 2];
  }

  override covers({ at, span }: Footprint, [x, y]: Point): boolean {
    return x >= at[0] && y >= at[1] && x < at[0] + span[0] && y < at[1] + span[1];
  }

  placeAround([x, y]: Point, span: Point): Square {
    return roundTo([x - span[0] / 2, y - span[1] / 2], 1);
  }

  /** GRID-2. */
  feetAlong(points: readonly Point[], diagonals?: string): number {
    let [steps, slanted] = [0, 0];
    points.slice(1).forEach((point, index) => {
      const [from, to] = [this.cellAt(points[index] as Point), this.cellAt(point)];
      const [dx, dy] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
      steps += Math.max(dx, dy);
      slanted += Math.min(dx, dy);
    });
    return FEET * (steps + (diagonals === "alternating" ? Math.floor(slanted / 2) : 0));
  }

  /** To a corner, or else the middle of a side or of the square. */
  snap(point: Point): Point {
    const corner = roundTo(point, 1);
    return distance(corner, point) < 0.35 ? corner : roundTo(point, 0.5);
  }

  /** A burst is centred on a corner; a cone or a line may also start from a side or a middle. */
  override templateOrigin(point: Point, burst: boolean): Point {
    return roundTo(point, burst ? 1 : 0.5);
  }

  wholeShift(by: Point): Point {
    return roundTo(by, 1);
  }

  eyes({ at, span }: Footprint): Square[] {
    const ends = (axis: 0 | 1) => [...new Set([at[axis], at[axis] + span[axis] - 1])];
    return ends(0).flatMap((x) => ends(1).map((y): Square => [x, y]));
  }
}
