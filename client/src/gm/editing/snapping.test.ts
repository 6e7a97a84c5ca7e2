import { expect, test } from "vitest";
import type { Segment } from "../../board";
import { snap } from "./snapping";

const offGrid: Segment = { from: [1.13, 0], to: [1.13, 6.07] };
const among = (walls: Segment[], grid = true) => ({ walls, reach: 0.2, grid });

test("the grid offers its corners, and the middles of its edges", () => {
  expect(snap([2.2, 2.8], among([]))).toEqual([2, 3]);
  expect(snap([2.45, 3.1], among([]))).toEqual([2.5, 3]);
  expect(snap([-0.1, -0.1], among([]))).toEqual([0, 0]);
});

test("the end of a wall wins over a nearer corner", () => {
  expect(snap([1.01, 6.01], among([offGrid]))).toEqual([1.13, 6.07]);
});

test("a wall off the grid is met exactly, level with the grid", () => {
  expect(snap([1.05, 3.1], among([offGrid]))).toEqual([1.13, 3]);
});

test("without the grid, only walls attract", () => {
  expect(snap([2.2, 2.8], among([offGrid], false))).toEqual([2.2, 2.8]);
  expect(snap([1.05, 3.1], among([offGrid], false))).toEqual([1.13, 3.1]);
});
