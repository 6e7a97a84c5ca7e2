/** A place on the board, in cells, or on the screen, in CSS pixels. */
export type Point = [x: number, y: number];
/** A cell's column and row, whatever its shape. */
export type Square = Point;
export type Box = { left: number; top: number; right: number; bottom: number };
/** Anything that stands on whole cells. With no grid, `offset` sets it off their middle. */
export type Footprint = { at: Square; span: Point; offset?: Point | null };

export const TURN = 2 * Math.PI;
/** Feet to a square. */
export const FEET = 5;

export const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a: Point, b: Point, part: number): Point => [
  a[0] + (b[0] - a[0]) * part,
  a[1] + (b[1] - a[1]) * part,
];

export const boxAround = (a: Point, b: Point, margin = 0): Box => ({
  left: Math.min(a[0], b[0]) - margin,
  top: Math.min(a[1], b[1]) - margin,
  right: Math.max(a[0], b[0]) + margin,
  bottom: Math.max(a[1], b[1]) + margin,
});
export const joined = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});
export const overlap = (a: Box, b: Box) =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
export const holds = (outer: Box, inner: Box) =>
  outer.left <= inner.left &&
  outer.top <= inner.top &&
  outer.right >= inner.right &&
  outer.bottom >= inner.bottom;

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return between(from, to, clamp(along, 0, 1));
}

export const distanceToSegment = (point: Point, from: Point, to: Point) =>
  distance(point, nearestOnSegment(point, from, to));
