import { expect, test } from "vitest";
import { readDeck, writeDeck } from "./deck";

test("runs, copies and single cards are read", () => {
  expect(readDeck("1–3 ×2, 20")).toEqual([1, 2, 3, 1, 2, 3, 20]);
});

test("a deck is written as briefly as it was typed", () => {
  expect(writeDeck(readDeck("20, 1-13 x4, 0 x2") ?? [])).toBe("0 x2, 1-13 x4, 20");
});

test.each(["", "5-1", "ace", "1,,2"])("%j is no deck", (text) => {
  expect(readDeck(text)).toBeNull();
});
