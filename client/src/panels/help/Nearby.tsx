/** The board's text twin. */
import { DoorClosed, DoorOpen, Telescope } from "lucide-preact";
import { centreOf, creatureAt, distance, gridCursor, middleOf, type Point } from "../../board";
import { type CreatureView, view } from "../../connection";
import { act } from "../../tools/act";
import { actor, creature } from "../../tools/play/actor";
import { spot } from "../../tools/play/choices";
import { type Door, doors, middleOfDoor } from "../../tools/play/doors";
import { swinging } from "../../tools/play/intent";
import { plan } from "../../tools/play/plan";
import { preview } from "../../tools/play/preview";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { capital } from "../../ui/words";
import { Face, healthInWords } from "../Face";
import { show } from "../turn/TurnBar";
import { standpoint, whereabouts } from "./whereabouts";

const GROUND: Record<string, string> = {
  "~": "difficult ground",
  w: "water",
  o: "an obstacle",
  s: "smoke",
  _: "a chasm",
  "#": "solid",
};
const MOST_DOORS = 8;

function facts(id: string, body: CreatureView): string {
  const covered = preview.value?.attacks.some(
    ({ target, defences }) =>
      target === id && defences?.some(({ source }) => /cover/i.test(source)),
  );
  const side =
    body.side === standpoint()?.side ? "ally" : body.side === "neutral" ? "neutral" : "enemy";
  return [
    id === actor.value ? "in hand" : whereabouts(body),
    ...body.conditions.map(capital),
    covered && "in cover",
    healthInWords(body),
    standpoint() && id !== actor.value && side,
  ]
    .filter(Boolean)
    .join(", ");
}

function DoorRow({ door }: { door: Door }) {
  const Icon = door.state === "open" ? DoorOpen : DoorClosed;
  const swing = swinging(door);
  return (
    <li class="listed">
      <Icon size={20} aria-hidden />
      <span>
        {capital(door.state ?? "closed")} door, {whereabouts(door)}
      </span>
      {swing && !swing.ask && (
        <Button small onClick={() => act(swing.command)}>
          {door.state === "open" ? "Close" : "Open"}
        </Button>
      )}
    </li>
  );
}

export function Nearby() {
  const from = standpoint();
  const away = (point: Point) => distance(point, from ? centreOf(from) : [0, 0]);
  const creatures = Object.entries(view.value?.creatures ?? {});
  if (!creatures.length) {
    return (
      <Empty icon={Telescope} title="Nobody is in sight">
        Whoever your side sees is listed here, nearest first.
      </Empty>
    );
  }
  return (
    <ul class="list">
      {creatures
        .sort(([, a], [, b]) => away(centreOf(a)) - away(centreOf(b)))
        .map(([id, body]) => (
          <li key={id}>
            <button type="button" class="listed quiet" onClick={() => show(id)}>
              <Face of={body} />
              <span>
                <b>{body.name}</b>, <span class="soft">{facts(id, body)}</span>
              </span>
            </button>
          </li>
        ))}
      {doors.value
        .toSorted((a, b) => away(middleOfDoor(a)) - away(middleOfDoor(b)))
        .slice(0, MOST_DOORS)
        .map((door) => (
          <DoorRow key={door.id} door={door} />
        ))}
    </ul>
  );
}

/** Says what is under the keyboard's cursor, and what Enter would do there. */
export function CursorVoice() {
  const square = gridCursor.value;
  const words: string[] = [];
  if (square) {
    const id = spot.value?.creature ?? creatureAt(middleOf(square));
    const body = creature(id);
    words.push(
      id && body ? `${body.name}, ${facts(id, body)}` : whereabouts({ at: square, span: [1, 1] }),
    );
    words.push(
      ...[...(view.value?.terrain?.[String(square)] ?? "")].flatMap(
        (letter) => GROUND[letter] ?? [],
      ),
    );
    const { title, refusal, notes = [] } = plan.value ?? {};
    if (title) words.push(title, ...(refusal ? [refusal.message] : notes.map(({ text }) => text)));
  }
  return (
    <p class="visually-hidden" role="status" aria-label="Under the cursor">
      {words.join(". ")}
    </p>
  );
}
