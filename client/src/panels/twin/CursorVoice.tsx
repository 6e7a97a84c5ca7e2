import { creatureAt, gridCursor, groundInWords, heightAt, middleOf, zoneFacts } from "../../board";
import { view } from "../../connection";
import { creature } from "../../tools/play/actor";
import { spot } from "../../tools/play/choices";
import { plan } from "../../tools/play/plan";
import { armedOffer } from "../../tools/play/preview";
import { targets } from "../../tools/play/targets";
import { guidance } from "../actions/guidance";
import { facts } from "./facts";
import { whereabouts } from "./whereabouts";

const GROUND: Record<string, string> = {
  "~": "difficult ground",
  w: "water",
  o: "an obstacle",
  s: "smoke",
  _: "a chasm",
  "#": "solid",
};

function hint(): string[] {
  const { title, notes } = guidance();
  const how = targets.value.length ? ["Right bracket goes through the targets"] : [];
  return title ? [title, ...notes.map(({ text }) => text), ...how] : [];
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
    if (!body && heightAt(square)) words.push(groundInWords(heightAt(square)));
    const regions = [
      ...(view.value?.regions ?? []),
      ...(view.value?.zones ?? []).map((zone) => ({
        ...zone,
        name: [zone.name, ...zoneFacts(zone)].join(", "),
      })),
      ...Object.values(view.value?.gm?.regions ?? {}),
    ];
    for (const { name, cells } of regions) {
      if (cells.some(([x, y]) => x === square[0] && y === square[1])) words.push(name);
    }
    const { title, refusal, notes = [] } = plan.value ?? {};
    if (title) words.push(title, ...(refusal ? [refusal.message] : notes.map(({ text }) => text)));
  }
  // An action taken in hand by its key shows only in the strip, which is not read out.
  if (armedOffer.value && !plan.value) words.unshift(...hint());
  return (
    <p id="cursor-voice" class="visually-hidden" role="status">
      {words.join(". ")}
    </p>
  );
}
