import { effect, signal } from "@preact/signals";
import { unplayed } from "../../board";
import { type EventView, onChange } from "../../connection";
import { openTab } from "../../ui/slots";
import { EventLine } from "./EventLine";

const SHOWN_MS = 5000;
const STRIKING = ["reaction", "check", "damage", "healing", "halt", "scatter", "chat", "roll"];
const FALLS = ["grasping", "dead"];

const isStriking = ({ type, kind }: EventView) =>
  type === "condition"
    ? FALLS.includes(kind ?? "")
    : kind === "recital" || (STRIKING.includes(type) && kind !== "initiative");

let count = 0;
const coming = signal<readonly EventView[]>([]);
const recent = signal<{ id: number; event: EventView }[]>([]);

onChange((_, events) => {
  // After the board has queued them, whichever of the two heard first.
  queueMicrotask(() => {
    if (events?.some(({ reverts }) => reverts?.length)) recent.value = [];
    coming.value = events ? [...coming.peek(), ...events.filter((event) => event.text)] : [];
  });
});

effect(() => {
  const due = coming.value.filter((event) => !unplayed.value.has(event));
  if (!due.length) return;
  coming.value = coming.peek().filter((event) => !due.includes(event));
  const added = due.map((event) => ({ id: ++count, event }));
  recent.value = [...recent.peek(), ...added].slice(-40);
  setTimeout(() => {
    recent.value = recent.peek().filter((line) => !added.includes(line));
  }, SHOWN_MS);
});

/** Reads each event out to a screen reader. */
export function Announcements() {
  return (
    <div class="visually-hidden" role="log" aria-label="Announcements">
      {recent.value.map(({ id, event }) => (
        <p key={id}>{event.type === "chat" ? `${event.speaker}: ${event.text}` : event.text}</p>
      ))}
    </div>
  );
}

/** The latest rolls, while the log is shut. */
export function Ticker() {
  const striking = recent.value.filter(({ event }) => isStriking(event)).slice(-2);
  if (openTab.value === "log" || !striking.length) return null;
  return (
    <div class="ticker floating" inert>
      {striking.map(({ id, event }) => (
        <EventLine key={id} event={event} />
      ))}
    </div>
  );
}
