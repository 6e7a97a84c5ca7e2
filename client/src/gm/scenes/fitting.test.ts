import { expect, test } from "vitest";
import { distance, type Point } from "../../board/geometry";
import { GRIDS } from "../../board/grid";
import {
  gridOfBox,
  gridOfCount,
  hexesOfLine,
  hexesStretched,
  normalised,
  stretched,
  wholeGrid,
  withEdges,
} from "./fitting";

test("a count of squares may give a fraction of a pixel", () => {
  expect(gridOfCount([1000, 700], [30, 21]).square).toEqual([33.333, 33.333]);
});

test("a box gives the size and the offset, from whichever corner it is drawn", () => {
  const grid = { square: [70.5, 70.5], offset: [12, 30] };
  expect(gridOfBox([153, 100.5], [364.5, 312], 3)).toEqual(grid);
  expect(gridOfBox([364.5, 100.5], [153, 312], 3)).toEqual(grid);
});

test("sides that nearly agree are made to, and a stretched map keeps its own", () => {
  expect(gridOfBox([0, 0], [149, 151], 3).square).toEqual([50, 50]);
  expect(gridOfBox([0, 0], [150, 180], 3).square).toEqual([50, 60]);
});

test("a far corner takes out the error of a small box", () => {
  const rough = gridOfBox([10, 10], [161.5, 161.5], 3);
  expect(stretched(rough, [10, 10], [1010, 760])).toEqual({ square: [50, 50], offset: [10, 10] });
});

test("marks close to a whole number of squares give that grid, and others do not", () => {
  const whole = (a: [number, number], b: [number, number]) =>
    wholeGrid([1000, 750], gridOfBox(a, b, 3), [a, b], 3);
  expect(whole([101, 99], [249, 252])).toEqual({ square: [50, 50], offset: [0, 0] });
  expect(whole([120, 99], [270, 250])).toBeNull();
});

test("an offset is counted from the picture's corner", () => {
  expect(normalised({ square: [50, 50], offset: [-10, 160] }).offset).toEqual([40, 10]);
});

test("most of a square at the edge is kept, and a thin margin is not", () => {
  expect(withEdges({ square: [50, 50], offset: [45, 6] }).offset).toEqual([-5, 6]);
});

test.each([
  ["hex-rows", [8, 2], [30, 25]],
  ["hex-rows", [2, 8], [30, 25]],
  ["hex-columns", [11, 5], [25, 30]],
  ["hex-columns", [5, 8], [4, 30]],
] as const)("a line between two %s, and a far one, fit the picture's own", (kind, end, far) => {
  const hexes = GRIDS[kind];
  const printed = ([x, y]: readonly [number, number], slip = 0): Point => {
    const [across, down] = hexes.centre([x, y]);
    return [37 + across * 61.3 + slip, 90 + down * 61.3 + slip];
  };
  const start = printed([5, 2]);
  const steps = hexes.line([5, 2], [...end]).length;
  const rough = hexesOfLine(start, printed(end, 1), steps);
  expect(rough.kind).toBe(kind);
  const { square, offset } = hexesStretched(kind, rough, start, printed(far));
  expect(offset[0] / square[0]).toBeLessThanOrEqual(0.25);
  expect(offset[1] / square[1]).toBeGreaterThan(-0.76);
  const [x, y] = printed([17, 12]);
  const point = hexes.fromPlane([(x - offset[0]) / square[0], (y - offset[1]) / square[1]]);
  expect(distance(point, hexes.rest(point))).toBeLessThan(0.01);
});
