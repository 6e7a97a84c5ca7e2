import { expect, test } from "vitest";
import { difference } from "./difference";

test("a repeated letter is put where the caret is", () => {
  expect(difference("aa", "aaa", 1)).toEqual({ at: 0, removed: 0, added: "a" });
  expect(difference("aa", "aaa", 3)).toEqual({ at: 2, removed: 0, added: "a" });
});

test("an emoji is never cut in half", () => {
  expect(difference("a😀b", "a😁b", 3)).toEqual({ at: 1, removed: 2, added: "😁" });
});

test("text after a change stays, wherever the caret is", () => {
  expect(difference("one two", "one, two", 8)).toEqual({ at: 3, removed: 0, added: "," });
});
