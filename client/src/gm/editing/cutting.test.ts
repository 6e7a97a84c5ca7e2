import { expect, test } from "vitest";
import type { Segment } from "../../board";
import { carve, carveCurve, split } from "./cutting";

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

const curve = [line(0, 0, 1, 0.3), line(2, 0.4, 1, 0.3), line(2, 0.4, 3, 0.3), line(3, 0.3, 4, 0)];

test("a door in a curve replaces the stretch between its ends, and leaves no gap", () => {
  const cut = carveCurve(curve, line(2.5, 0.35, 0.5, 0.15), 0.25);
  expect(cut?.opening).toEqual(line(2.5, 0.35, 0.5, 0.15));
  expect([...(cut?.rests ?? [])]).toEqual([
    [curve[0], [line(0, 0, 0.5, 0.15)]],
    [curve[1], []],
    [curve[2], [line(2.5, 0.35, 3, 0.3)]],
  ]);
});

test("ends that fall just beside the curve are put on it", () => {
  expect(carveCurve(curve, line(1, 0.4, 3, 0.4), 0.25)?.opening).toEqual(
    line(1.01, 0.301, 2.99, 0.301),
  );
  expect(carveCurve(curve, line(1, 1, 3, 1), 0.25)).toBeNull();
});

test("a door across a corner, an alcove or a corridor cuts nothing", () => {
  const alcove = [line(0, 0, 0, 0.5), line(0, 0.5, 1, 0.5), line(1, 0.5, 1, 0)];
  expect(carveCurve(alcove, line(0, 0, 0.5, 0.5), 0.25)).toBeNull();
  expect(carveCurve(alcove, line(0, 0, 1, 0), 0.25)).toBeNull();
  expect(carveCurve([wall, line(0, 3, 6, 3)], line(2, 2, 2, 3), 0.25)).toBeNull();
});
