import { expect, test } from "vitest";
import type { Segment } from "../../board";
import { carve, split } from "./cutting";

const line = (x0: number, y0: number, x1: number, y1: number): Segment => ({
  from: [x0, y0],
  to: [x1, y1],
});
const wall = line(0, 2, 6, 2);

test("a door in the middle leaves a wall on each side, whichever way it is drawn", () => {
  const sides = [line(0, 2, 2, 2), line(3, 2, 6, 2)];
  expect(carve(wall, line(2, 2, 3, 2))).toEqual(sides);
  expect(carve(wall, line(3, 2, 2, 2))).toEqual(sides);
});

test("a cut over an end shortens the wall, and one over both removes it", () => {
  expect(carve(wall, line(5, 2, 8, 2))).toEqual([line(0, 2, 5, 2)]);
  expect(carve(wall, line(0, 2, 6, 2))).toEqual([]);
});

test("a wall that is only crossed, continued or run beside is left alone", () => {
  expect(carve(wall, line(2, 0, 2, 4))).toBeNull();
  expect(carve(wall, line(6, 2, 9, 2))).toBeNull();
  expect(carve(wall, line(1, 2.1, 4, 2.1))).toBeNull();
});

test("splitting makes no piece without length", () => {
  expect(split(wall, [4, 2])).toEqual([line(0, 2, 4, 2), line(4, 2, 6, 2)]);
  expect(split(wall, [0, 2])).toEqual([wall]);
});
