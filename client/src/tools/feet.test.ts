import { expect, test } from "vitest";
import type { Point } from "../board/geometry";
import { feetAlong } from "./feet";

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
