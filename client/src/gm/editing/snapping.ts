import type { Segment } from "../../board";
import { distance, type Point } from "../../board/geometry";
import { grid as sceneGrid } from "../../board/grid";
import { closest, gapTo, kept, nearestOn } from "../plane";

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
 * point of the grid; and onto a wall that runs off the grid.
 */
export function snap(point: Point, { walls, reach, grid }: Snapping): Point {
  const near = walls.filter((wall) => gapTo(wall, point) < reach);
  const end = endNear(near, point, reach);
  if (end) return end;

  const aim = grid ? sceneGrid.value.snap(point) : point;
  const wall = closest(near, (each) => gapTo(each, point), reach);
  return kept(wall ? nearestOn(wall, aim) : aim);
}
