import { expect, test } from "vitest";
import { roomsLeft } from "./rooms";

const box = (left: number, top: number, right: number, bottom: number) => ({
  left,
  top,
  right,
  bottom,
});
const SCREEN = box(0, 0, 700, 300);

test("a card in a corner leaves the room beside it and the room under it", () => {
  const rooms = roomsLeft(SCREEN, [box(6, 6, 694, 56), box(6, 62, 200, 120)]);
  expect(rooms).toEqual([box(0, 120, 700, 300), box(200, 56, 700, 300)]);
});

test("slivers are no room", () => {
  expect(roomsLeft(SCREEN, [box(10, 10, 690, 290)])).toEqual([]);
});
