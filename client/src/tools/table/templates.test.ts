import { expect, test } from "vitest";
import type { Point } from "../../board/geometry";
import { feetAlong, templateOutline, wholeLength } from "./templates";

test("the ruler counts diagonals as the campaign does, across its corners too", () => {
  const path: Point[] = [
    [0.5, 0.5],
    [1.5, 1.5],
    [4.5, 2.5],
  ];
  expect(feetAlong(path, "equal")).toBe(20);
  expect(feetAlong(path, "alternating")).toBe(25);
  expect(feetAlong([], "equal")).toBe(0);
});

test("a template is a whole number of squares long, and never nothing", () => {
  expect(wholeLength([1, 1], [4.3, 1])).toEqual([4, 1]);
  expect(wholeLength([1, 1], [1, 1])).toEqual([2, 1]);
});

test("a line is one square wide", () => {
  const corners = templateOutline("line", [0, 0], [3, 0]).map(([x, y]) => [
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
