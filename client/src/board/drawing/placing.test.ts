import { expect, test } from "vitest";
import { boxAround, overlap, type Point } from "../geometry";
import { placeLabels } from "./placing";

const SIZES: Point[] = [
  [3, 0.6],
  [1.2, 0.6],
];
const SCREEN = [boxAround([0, 0], [12, 12])];
const token = (x: number, y: number) => boxAround([x, y], [x + 1, y + 1]);

test("a label alone is written in full, above its token", () => {
  const [place] = placeLabels([{ about: token(5, 5), sizes: SIZES }], [token(5, 5)], SCREEN);
  expect(place).toEqual({ wording: 0, at: [5.5, expect.closeTo(4.625)] });
});

test("the labels of a crowd at the screen's edge lie on no other, and stay on the screen", () => {
  const crowd = [0, 1, 2].flatMap((x) => [4, 5, 6].map((y) => token(x + 0.2, y)));
  const wanted = crowd.map((about) => ({ about, sizes: SIZES }));
  const boxes = placeLabels(wanted, crowd, SCREEN).flatMap((place) => {
    if (!place) return [];
    const [[x, y], [width, height]] = [place.at, SIZES[place.wording] as Point];
    return boxAround([x - width / 2, y - height / 2], [x + width / 2, y + height / 2]);
  });
  expect(boxes.length).toBeGreaterThanOrEqual(8);
  for (const box of boxes) {
    expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    expect(box.left).toBeGreaterThanOrEqual(0);
  }
});

test("a label with no room to be centred slides along, and leaves its token in view", () => {
  const crowd = [token(9.5, 4), token(9.5, 5), token(10.5, 4)];
  const wanted = crowd.map((about) => ({ about, sizes: SIZES }));
  expect(placeLabels(wanted, crowd, SCREEN)[2]).toEqual({
    wording: 1,
    at: [expect.closeTo(11.175), expect.closeTo(5.375)],
  });
});
