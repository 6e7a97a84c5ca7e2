import { expect, test } from "vitest";
import { barChange } from "./changes";

test("a plain number sets a bar, and a signed one changes it", () => {
  expect(["12", "-7", " + 3", "−2", "0", "", "1d6", "2.5"].map(barChange)).toEqual([
    ...[{ to: 12 }, { by: -7 }, { by: 3 }, { by: -2 }, { to: 0 }],
    ...[null, null, null],
  ]);
});
