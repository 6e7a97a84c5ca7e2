import { computed } from "@preact/signals";
import { unplayed } from "../../board";
import { type EventView, log, type RollView, replayed } from "../../connection";
import { Face } from "../../panels/creature/Face";
import { Faces, Untold } from "../../panels/log/Dice";
import { undoneIn } from "../../panels/log/undone";
import { signed } from "../../ui/words";
import { retold } from "../replay/playback";
import { explain } from "./glossary";
import "./commentary.css";

const TOLD = [
  "action",
  "reaction",
  "check",
  "damage",
  "healing",
  "halt",
  "scatter",
  "burst",
  "combat",
  "combat_end",
  "roll",
];

/** An attack's declaration is left out, since its roll says the same. */
function worthTelling(event: EventView): boolean {
  const { type, kind } = event;
  if (type === "chat") return kind === "table";
  if (type === "gm") return kind === "recital";
  if (type === "condition") return explain(event) !== "";
  return TOLD.includes(type) && kind !== "initiative" && !(type === "action" && kind === "attack");
}

/** Each is told as the board comes to it. */
const lines = computed(() => {
  const latest = log.value.slice(-60);
  const undone = undoneIn(latest);
  return (replayed.value ? retold.value : latest.flatMap(({ events }) => events))
    .filter((event) => worthTelling(event) && !unplayed.value.has(event) && !undone.has(event))
    .slice(-3);
});

/** The dice and one bonus: where each part of it came from is for the log to tell. */
function InBrief({ roll: { dice, modifiers = [], total } }: { roll: RollView }) {
  const bonus = modifiers.reduce((sum, { value }) => sum + value, 0);
  return (
    <p class="working">
      <Faces dice={dice} />
      {total == null && <Untold />}
      {bonus !== 0 && total != null && (
        <span>
          {signed(bonus)} = {total}
        </span>
      )}
    </p>
  );
}

function Line({ event }: { event: EventView }) {
  const { type, text, roll, success } = event;
  const [who, why] = [
    event.type === "damage" ? event.target : (event.actor ?? event.target),
    explain(event),
  ];
  return (
    <div
      class="comment floating"
      data-type={type}
      data-success={type === "check" ? success : undefined}
    >
      {who && <Face of={who} />}
      <p>
        {type === "chat" ? (
          <span class="spoken">
            <strong>{event.speaker}</strong> {text}
          </span>
        ) : (
          <strong>{text}</strong>
        )}
        {why && <small>{why}</small>}
      </p>
      {/* Bare dice beside an amount would seem to contradict it. */}
      {roll && type !== "damage" && type !== "healing" && <InBrief roll={roll} />}
    </div>
  );
}

/** The latest talk, rolls and interrupts, for somebody who does not know the rules. */
export function Commentary() {
  return (
    <div class="commentary" role="log" aria-label="Commentary">
      {lines.value.map((event) => (
        <Line key={event} event={event} />
      ))}
    </div>
  );
}
