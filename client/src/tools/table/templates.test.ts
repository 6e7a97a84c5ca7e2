import { expect, test } from "vitest";
import { templateOutline, wholeLength } from "./templates";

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
