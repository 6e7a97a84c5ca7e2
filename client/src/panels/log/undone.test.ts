import { expect, test } from "vitest";
import type { EventView } from "../../connection";
import { undoneIn } from "./undone";

const line = (text: string, more?: Partial<EventView>): EventView => ({
  type: "gm",
  text,
  ...more,
});

function undone(...entries: EventView[][]): string[] {
  const log = entries.map((events, index) => ({ seq: index + 1, events }));
  return [...undoneIn(log)].map(({ text }) => text);
}

test("an undo strikes out its entry, but for talk, and a redo strikes out the undo", () => {
  const ended = [line("Combat ends."), line("Phew", { type: "chat" })];
  const [undo, redo] = [[line("undo", { reverts: [1] })], [line("redo", { reverts: [2] })]];
  expect(undone(ended, undo)).toEqual(["Combat ends."]);
  expect(undone(ended, undo, redo)).toEqual(["undo"]);
  expect(undone(ended, undo, redo, undo)).toEqual(["undo", "Combat ends."]);
});
