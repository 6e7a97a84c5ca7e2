import type { Segment } from "../../board";
import { distance, type Point } from "../../board/geometry";
import { closest, FINEST, gapTo, nearestOn, roundTo } from "../plane";

interface Snapping {
  walls: Segment[];
  /** How far off, in squares, a wall still attracts the pointer. */
  reach: number;
  grid: boolean;
}

export function endNear(walls: Segment[], point: Point, reach: number): Point | null {
  const ends = walls.flatMap((wall) => [wall.from, wall.to]);
  return closest(ends, (end) => distance(end, point), reach);
}

/**
 * Where a wall's end goes: to another end first, since a near miss lets sight through; then to a
 * corner of the grid or the middle of an edge; and onto a wall that runs off the grid.
 */
export function snap(point: Point, { walls, reach, grid }: Snapping): Point {
  const near = walls.filter((wall) => gapTo(wall, point) < reach);
  const end = endNear(near, point, reach);
  if (end) return end;

  const corner = roundTo(point, 1);
  const onGrid = distance(corner, point) < 0.35 ? corner : roundTo(point, 0.5);
  const aim = grid ? onGrid : point;
  const wall = closest(near, (each) => gapTo(each, point), reach);
  return roundTo(wall ? nearestOn(wall, aim) : aim, FINEST);
}
