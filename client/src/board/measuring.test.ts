import { expect, test } from "vitest";
import type { Point } from "./geometry";
import { feetAlong, templateOutline, USUAL_MEASURES, wholeLength } from "./measuring";

test("the ruler counts diagonals as the campaign does, across its corners too", () => {
  const path: Point[] = [
    [0.5, 0.5],
    [1.5, 1.5],
    [4.5, 2.5],
  ];
  expect(feetAlong(path, USUAL_MEASURES)).toBe(20);
  expect(feetAlong(path, { ...USUAL_MEASURES, diagonals: "alternating" })).toBe(25);
  expect(feetAlong([], USUAL_MEASURES)).toBe(0);
});

test("a cone is as wide as the campaign says", () => {
  const [, edge] = templateOutline("cone", [0, 0], [2, 0], { ...USUAL_MEASURES, cone_degrees: 60 });
  expect(edge?.[1]).toBeCloseTo(-1);
});

test("a template is a whole number of squares long, and never nothing", () => {
  expect(wholeLength([1, 1], [4.3, 1])).toEqual([4, 1]);
  expect(wholeLength([1, 1], [1, 1])).toEqual([2, 1]);
});

test("a line is one square wide", () => {
  const corners = templateOutline("line", [0, 0], [3, 0], USUAL_MEASURES).map(([x, y]) => [
    Math.abs(Math.round(x)),
    y,
  ]);
  expect(corners).toEqual([
    [0, 0.5],
    [3, 0.5],
    [3, -0.5],
    [0, -0.5],
  ]);
});
