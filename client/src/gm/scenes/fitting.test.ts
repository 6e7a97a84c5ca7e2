import { expect, test } from "vitest";
import { gridOfBox, gridOfCount, normalised, stretched, wholeGrid, withEdges } from "./fitting";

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
