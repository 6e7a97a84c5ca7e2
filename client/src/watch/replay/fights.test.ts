import { expect, test } from "vitest";
import { fightAt, fightsOf } from "./fights";

type Mark = [seq: number, kind: string, fight: number];

const grouped = (...marks: Mark[]) =>
  fightsOf({
    last: 99,
    marks: marks.map(([seq, kind, fight]) => ({ seq, kind, fight, text: "" })),
  });
const spans = (...marks: Mark[]) =>
  grouped(...marks).map(({ first, last, finished }) => [first, last, finished]);

test("a fight runs to its end, to the next fight, or to now", () => {
  expect(
    spans(
      [2, "combat", 1],
      [9, "combat_end", 1],
      [20, "combat", 2],
      [30, "combat", 3],
      [31, "turn", 3],
    ),
  ).toEqual([
    [2, 9, true],
    [20, 29, false],
    [30, 99, false],
  ]);
});

test("a fight that is taken up again spans the one that was fought meanwhile", () => {
  const marks: Mark[] = [
    [2, "combat", 1],
    [5, "combat", 2],
    [8, "combat_end", 2],
    [12, "turn", 1],
  ];
  expect(spans(...marks)).toEqual([
    [2, 99, false],
    [5, 8, true],
  ]);
  expect([1, 4, 6, 13].map((seq) => fightAt(grouped(...marks), seq)?.number)).toEqual([
    undefined,
    1,
    2,
    1,
  ]);
});
