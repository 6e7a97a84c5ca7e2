import type { Segment } from "../../board";
import { distance, type Point } from "../../board/geometry";
import { FINEST, hasLength, minus, roundTo } from "../plane";

/** How far, in squares, a segment may stray from a wall's line and still lie along it. */
const ALONG = 0.02;

/** The two halves of a wall, or the wall alone if the point is one of its ends. */
export function split<T extends Segment>(wall: T, at: Point): T[] {
  const joint = roundTo(at, FINEST);
  return [
    { ...wall, to: joint },
    { ...wall, from: joint },
  ].filter(hasLength);
}

/**
 * What is left of a wall once a new segment takes its place where the two overlap, as when a door
 * is drawn onto it. Null if they do not overlap.
 */
export function carve<T extends Segment>(wall: T, cut: Segment): T[] | null {
  const length = distance(wall.from, wall.to);
  const [dx, dy] = minus(wall.to, wall.from);
  const measured = (point: Point) => {
    const [x, y] = minus(point, wall.from);
    return { point, along: (x * dx + y * dy) / length, off: Math.abs(x * dy - y * dx) / length };
  };
  const [a, b] = [measured(cut.from), measured(cut.to)];
  const [first, last] = a.along < b.along ? [a, b] : [b, a];
  const overlap = Math.min(last.along, length) - Math.max(first.along, 0);
  if (Math.max(a.off, b.off) > ALONG || overlap < ALONG) return null;

  const rest: T[] = [];
  if (first.along > 0) rest.push({ ...wall, to: first.point });
  if (last.along < length) rest.push({ ...wall, from: last.point });
  return rest.filter(hasLength);
}
