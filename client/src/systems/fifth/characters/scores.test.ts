import { expect, test } from "vitest";
import { isStandard, pointsLeft, swapped } from "./scores";

const STANDARD = { str: 15, dex: 14, con: 13, int: 12, wis: 10, cha: 8 };

test("the standard array costs every point", () => {
  expect(pointsLeft(STANDARD)).toBe(0);
  expect(pointsLeft({ ...STANDARD, str: 13 })).toBe(4);
  expect(pointsLeft({ ...STANDARD, cha: 7 })).toBeLessThan(0);
});

test("a swap keeps the standard array whole", () => {
  const scores = swapped(STANDARD, "cha", 15);
  expect(scores).toEqual({ ...STANDARD, cha: 15, str: 8 });
  expect(isStandard(scores)).toBe(true);
  expect(isStandard({ ...STANDARD, cha: 15 })).toBe(false);
});
