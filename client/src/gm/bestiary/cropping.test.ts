import { expect, test } from "vitest";
import { cropAround } from "./cropping";

test("the widest crop is the largest square", () => {
  expect(cropAround([400, 200], [200, 100], 1)).toEqual({ left: 100, top: 0, side: 200 });
});

test("a crop never leaves the picture", () => {
  expect(cropAround([400, 200], [-50, 900], 2)).toEqual({ left: 0, top: 100, side: 100 });
  expect(cropAround([1, 1], [0, 0], 5)).toEqual({ left: 0, top: 0, side: 1 });
});
