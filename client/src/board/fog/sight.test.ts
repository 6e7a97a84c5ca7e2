import { expect, test } from "vitest";
import type { Point } from "../geometry";
import { sightOutline } from "./sight";

const chain = (...points: Point[]) =>
  points.slice(1).map((to, index) => ({ from: points[index] as Point, to }));

function area(outline: Point[]): number {
  const closed = chain(...outline, outline[0] as Point);
  return closed.reduce((sum, { from, to }) => sum + from[0] * to[1] - from[1] * to[0], 0) / 2;
}

const ROOM = chain([0, 0], [10, 0], [10, 10], [0, 10], [0, 0]);

test.each<Point>([
  [5, 5],
  [0.5, 0.5],
  [9.5, 2.5],
])("from %d, %d nothing slips through a room's joints", (x, y) => {
  const outline = sightOutline([x, y], ROOM, 100);
  expect(outline.flat().every((at) => at > -1e-6 && at < 10 + 1e-6)).toBe(true);
  expect(area(outline)).toBeCloseTo(100, 1);
  expect(outline.length).toBeLessThan(16);
});

test("a wall casts a shadow, whichever way it runs", () => {
  const shadow = ((2 + 5) / 2) * 3;
  for (const wall of [chain([7, 4], [7, 6]), chain([7, 6], [7, 4])])
    expect(area(sightOutline([5, 5], [...ROOM, ...wall], 100))).toBeCloseTo(100 - shadow, 0);
});

test("with nothing in the way, sight is a circle", () => {
  expect(area(sightOutline([0, 0], [], 4))).toBeCloseTo(Math.PI * 16, 0);
});
