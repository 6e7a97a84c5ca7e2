import type { Segment } from "../../board";
import { distance, type Point } from "../../board/geometry";
import { closest, coincide, FINEST, gapTo, hasLength, minus, nearestOn, roundTo } from "../plane";

/** How far, in squares, a segment may stray from a wall's line and still lie along it. */
export const ALONG = 0.02;
/** How far, in squares, a curved wall may bulge from an opening that is set in it. */
const BULGE = 0.5;
/** How much longer than the opening that stretch may be. Round a square corner it is 1.41. */
const DETOUR = 1.3;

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

/**
 * Sets an opening in a wall that bends between its two ends, which must be within `reach` of it.
 * Gives the opening with its ends right on the wall, and what is left of each segment that it cuts.
 */
export function carveCurve<T extends Segment>(walls: T[], cut: Segment, reach: number) {
  const parts = new Map<T, T[]>();
  const [from, to] = [cut.from, cut.to].map((end) => {
    const wall = closest(walls, (each) => gapTo(each, end), reach);
    if (!wall) return null;
    const post = roundTo(nearestOn(wall, end), FINEST);
    const halved = (part: T) => (gapTo(part, post) < FINEST ? split(part, post) : [part]);
    parts.set(wall, (parts.get(wall) ?? [wall]).flatMap(halved));
    return post;
  });
  if (!from || !to || coincide(from, to)) return null;

  const opening: Segment = { from, to };
  const partsOf = (wall: T) => parts.get(wall) ?? [wall];
  const isNear = (part: T) => Math.max(gapTo(opening, part.from), gapTo(opening, part.to)) <= BULGE;
  const gone = shortestRun(walls.flatMap(partsOf).filter(isNear), opening);
  if (!gone) return null;
  const rests = new Map<T, T[]>();
  for (const wall of walls) {
    const rest = partsOf(wall).filter((part) => !gone.includes(part));
    if (rest.length < partsOf(wall).length) rests.set(wall, rest);
  }
  return { opening, rests };
}

/** The segments that lead end to end from one post to the other, if the way is direct enough. */
function shortestRun<T extends Segment>(segments: T[], { from, to }: Segment): T[] | null {
  const unused = new Set(segments);
  const runs = [{ at: from, length: 0, taken: [] as T[] }];
  for (let run = runs.pop(); run && run.length <= DETOUR * distance(from, to); run = runs.pop()) {
    if (coincide(run.at, to)) return run.taken;
    for (const each of unused) {
      const at = coincide(each.from, run.at) ? each.to : coincide(each.to, run.at) && each.from;
      if (!at) continue;
      unused.delete(each);
      runs.push({ at, length: run.length + distance(run.at, at), taken: [...run.taken, each] });
    }
    runs.sort((a, b) => b.length - a.length);
  }
  return null;
}
