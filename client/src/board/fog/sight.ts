import type { Segment } from "../drawing/outline";
import { type Point, TURN } from "../geometry";

const RAYS = 2048;
const STEP = TURN / RAYS;
/** Each ray lies half a step off, so that none runs along a grid line or through a corner. */
const DIRECTIONS = Array.from(
  { length: RAYS },
  (_, ray): Point => [Math.cos((ray + 0.5) * STEP), Math.sin((ray + 0.5) * STEP)],
);

/**
 * The outline of what can be seen from `eye`, out to `reach` squares. This is only for drawing:
 * the server has already decided what is seen.
 */
export function sightOutline([x, y]: Point, walls: readonly Segment[], reach: number): Point[] {
  const depth = new Float64Array(RAYS).fill(reach);
  const struck = new Int32Array(RAYS).fill(-1);
  walls.forEach(({ from, to }, index) => {
    const [ax, ay, bx, by] = [from[0] - x, from[1] - y, to[0] - x, to[1] - y];
    if (Math.min(ax, bx) > reach || Math.max(ax, bx) < -reach) return;
    if (Math.min(ay, by) > reach || Math.max(ay, by) < -reach) return;
    const turn = ax * by - ay * bx;
    if (Math.abs(turn) < 1e-9) return;
    const [a, b] = [Math.round(Math.atan2(ay, ax) / STEP), Math.round(Math.atan2(by, bx) / STEP)];
    const [first, end] = turn > 0 ? [a, b] : [b, a];
    for (let ray = first & (RAYS - 1); ray !== (end & (RAYS - 1)); ray = (ray + 1) & (RAYS - 1)) {
      const direction = DIRECTIONS[ray] as Point;
      const away = turn / (direction[0] * (by - ay) - direction[1] * (bx - ax));
      if (away >= (depth[ray] as number)) continue;
      depth[ray] = away;
      struck[ray] = index;
    }
  });
  return DIRECTIONS.flatMap(([dx, dy], ray): Point[] => {
    const alongOne = struck[ray] === struck[ray - 1] && struck[ray] === struck[ray + 1];
    if (alongOne && (struck[ray] !== -1 || ray % 32)) return [];
    return [[x + dx * (depth[ray] as number), y + dy * (depth[ray] as number)]];
  });
}
