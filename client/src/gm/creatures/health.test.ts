import { expect, test } from "vitest";
import { healthAfter } from "./health";

test.each([
  ["12", 12],
  ["-7", 3],
  ["− 7", 3],
  ["+3", 13],
  ["-40", 0],
  ["+40", 20],
  ["2d6", null],
])("%s, typed at 10 of 20 Health, gives %s", (typed, health) => {
  expect(healthAfter(typed, 10, 20)).toBe(health);
});
