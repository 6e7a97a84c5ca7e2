/** Which lines of a log tell of something that has since been taken back. */
import type { EventView, LogEntry } from "../../connection";

const TALK = ["chat", "roll"];

/** Newest first, because what an undo took back stands again once a redo has taken back the undo. */
export function undoneIn(entries: readonly LogEntry[]): Set<EventView> {
  const [reverted, lines] = [new Set<number>(), new Set<EventView>()];
  for (const { seq, events } of [...entries].reverse()) {
    for (const event of events) {
      if (!reverted.has(seq)) for (const each of event.reverts ?? []) reverted.add(each);
      else if (!TALK.includes(event.type)) lines.add(event);
    }
  }
  return lines;
}
