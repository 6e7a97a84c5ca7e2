import type { SceneView } from "../../connection";
import { distance, type Footprint, type Point, type Square } from "../geometry";

export type GridKind = SceneView["grid"];

/**
 * What depends on the shape of a cell. A point of the board is in true proportion, one unit from a
 * cell's centre to its neighbour's. The server keeps points on a plane where a cell is one unit
 * across and one down, so they pass through `fromPlane` as they come and `toPlane` as they go.
 */
export abstract class Grid {
  abstract readonly kind: GridKind;
  /** What one cell and several are called. */
  abstract readonly words: [one: string, many: string];
  /** The true length of one unit of the plane, across and down. */
  readonly scale: Point = [1, 1];
  /** Whether cells are the plane's own unit squares. */
  readonly square: boolean = true;

  abstract centre(cell: Square): Point;
  abstract cellAt(point: Point): Square;
  /** Clockwise. */
  abstract corners(cell: Square): Point[];
  /** The cell beyond each side, the first side being that from the first corner to the second. */
  abstract beyondSides(cell: Square): Square[];
  /** The cells of the straightest walk, without `from`. */
  abstract line(from: Square, to: Square): Square[];
  /** Where `cell` goes when all is moved as from `from` to `to`. */
  abstract moved(cell: Square, from: Square, to: Square): Square;
  abstract cells(body: Footprint): Square[];
  /** The width and height of its token. */
  abstract sizeOf(body: Pick<Footprint, "span">): Point;
  /** The `at` that puts the middle of a footprint nearest to a point. */
  abstract placeAround(point: Point, span: Point): Square;
  /** The feet along a chain of points, counted as movement is. */
  abstract feetAlong(points: readonly Point[], diagonals?: string): number;
  /** Where a wall's end is drawn to. */
  abstract snap(point: Point): Point;
  /** The nearest shift that lays the grid on itself. */
  abstract wholeShift(by: Point): Point;
  /** The cells from which a creature sees. */
  abstract eyes(body: Footprint): Square[];

  readonly fromPlane = ([x, y]: Point): Point => [x * this.scale[0], y * this.scale[1]];
  /** To the thousandth, as the server keeps it. Adding zero turns -0 into 0. */
  readonly toPlane = ([x, y]: Point): Point => [
    Math.round((x / this.scale[0]) * 1000) / 1000 + 0,
    Math.round((y / this.scale[1]) * 1000) / 1000 + 0,
  ];

  /** The middle of its token. */
  centreOf(body: Footprint): Point {
    const centres = this.cells(body).map((cell) => this.centre(cell));
    const mean = (axis: 0 | 1) => centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
    return [mean(0), mean(1)];
  }

  covers(body: Footprint, point: Point): boolean {
    const [x, y] = this.cellAt(point);
    return this.cells(body).some((cell) => cell[0] === x && cell[1] === y);
  }

  /** Where something that is put down at a point comes to rest. */
  rest(point: Point): Point {
    return this.centre(this.cellAt(point));
  }

  /** Where a token lands if it is dropped at a point, held at `grip` or else by its middle. */
  dropped({ at, span }: Footprint, point: Point, grip?: Point): Footprint {
    if (!grip) return { at: this.placeAround(point, span), span };
    return { at: this.moved(at, this.cellAt(grip), this.cellAt(point)), span };
  }

  /** Where a template starts. */
  templateOrigin(point: Point, _burst: boolean): Point {
    return this.rest(point);
  }

  cornerNear(point: Point): Point {
    return nearest(this.corners(this.cellAt(point)), point);
  }

  /** Between the nearest cells of two footprints. */
  feetBetween(one: Footprint, other: Footprint, diagonals?: string): number {
    const others = this.cells(other);
    const feet = (a: Square, b: Square) =>
      this.feetAlong([this.centre(a), this.centre(b)], diagonals);
    return Math.min(...this.cells(one).flatMap((a) => others.map((b) => feet(a, b))));
  }
}

export const nearest = (points: Point[], to: Point): Point =>
  points.reduce((best, each) => (distance(each, to) < distance(best, to) ? each : best));
