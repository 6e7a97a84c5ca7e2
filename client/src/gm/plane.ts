/** The geometry that only the GM's tools need. */

import type { Segment } from "../board";
import {
  type Box,
  between,
  boxAround,
  distance,
  distanceToSegment,
  nearestOnSegment,
  type Point,
  type Square,
} from "../board/geometry";
import { fromPlane, squareOf, toPlane } from "../board/grid";

/** The server keeps thousandths of a square. */
export const FINEST = 0.001;

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const coincide = (a: Point, b: Point) => distance(a, b) < FINEST;
export const hasLength = ({ from, to }: Segment) => !coincide(from, to);
export const nearestOn = ({ from, to }: Segment, point: Point) => nearestOnSegment(point, from, to);
export const gapTo = ({ from, to }: Segment, point: Point) => distanceToSegment(point, from, to);

export function roundTo([x, y]: Point, step: number): Point {
  const parts = 1 / step;
  // Adding zero turns -0 into 0.
  return [Math.round(x * parts) / parts + 0, Math.round(y * parts) / parts + 0];
}

/** The item with the least gap, if that is within reach. Of equals, the first. */
export function closest<T>(items: T[], gap: (item: T) => number, reach: number): T | null {
  let best: T | null = null;
  let least = reach;
  for (const item of items) {
    const own = gap(item);
    if (own < least) [best, least] = [item, own];
  }
  return best;
}

export function inside(box: Box, [x, y]: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** The corners, in order, of the rectangle that has these two opposite. */
export const cornersOf = (a: Point, b: Point): Point[] => [a, [b[0], a[1]], b, [a[0], b[1]]];

export const sidesOf = (corners: Point[]): Segment[] =>
  corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] as Point }));

/** Each square that a stroke passes over, so that a quick hand leaves no gaps. */
export function squaresAlong(from: Point, to: Point): Square[] {
  const steps = Math.ceil(distance(from, to) * 4) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => squareOf(between(from, to, step / steps)));
}

/** The cells in the columns and rows from one cell to another. */
export function squaresBetween(one: Square, other: Square): Square[] {
  const { left, top, right, bottom } = boxAround(one, other);
  const squares: Square[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) squares.push([x, y]);
  return squares;
}

/** The nearest point that the server can keep. */
export const kept = (point: Point) => fromPlane(toPlane(point));
