import { expect, test } from "vitest";
import { fightsOf } from "./fights";

const spans = (...marks: [number, string][]) =>
  fightsOf({ last: 99, marks: marks.map(([seq, kind]) => ({ seq, kind, text: "" })) }).map(
    ({ first, last, finished }) => [first, last, finished],
  );

test("a fight runs to its end, to the next fight, or to now", () => {
  expect(
    spans([2, "combat"], [9, "combat_end"], [20, "combat"], [30, "combat"], [31, "turn"]),
  ).toEqual([
    [2, 9, true],
    [20, 29, false],
    [30, 99, false],
  ]);
});

test("a fight whose end was undone goes on", () => {
  expect(spans([2, "combat"], [9, "combat_end"], [12, "turn"])).toEqual([[2, 99, false]]);
});
