/** The Overwatch that is being worded, and the zones of those that are set. */
import { computed, effect, signal } from "@preact/signals";
import type { Square } from "../../board";
import { ask, status, view } from "../../connection";
import { actor, creature, decidesFor } from "./actor";
import { asking } from "./asking";
import { aim } from "./preview";

interface Wording {
  who: string;
  on: string;
  feet: number;
  /** Whom an `attacks` trigger protects. */
  target: string;
  text: string;
  squares: Square[];
}

const USUAL: Wording = {
  who: "hostile",
  on: "moves_within",
  feet: 30,
  target: "anyone",
  text: "",
  squares: [],
};

export const wording = signal(USUAL);

export function reword(part: Partial<Wording>): void {
  wording.value = { ...wording.peek(), ...part };
}

effect(() => {
  actor.value;
  wording.value = USUAL;
});

export function toggleSquare(square: Square): void {
  const { squares } = wording.peek();
  const others = squares.filter((other) => String(other) !== String(square));
  reword({ squares: others.length < squares.length ? others : [...squares, square] });
}

export const isMarking = computed(() => aim.value === "form" && wording.value.on === "enters_area");

export const trigger = computed(() => {
  const { who, on, feet, target, text, squares } = wording.value;
  const details: Record<string, object> = {
    moves_within: { feet },
    moves_away: { feet },
    enters_area: { squares },
    attacks: { target },
    called: { text },
  };
  return { on, who, ...details[on] };
});

const wordedAnswer = asking(() =>
  aim.value === "form" && actor.value && !isMarking.value
    ? { type: "zone", actor: actor.value, trigger: trigger.value }
    : null,
);

export const wordedZone = computed((): Square[] => {
  if (isMarking.value) return wording.value.squares;
  const { preview } = wordedAnswer.last.value.reply ?? {};
  return aim.value === "form" && preview?.type === "zone" ? preview.squares : [];
});

export const setZones = signal<Square[][]>([]);

const walls = computed(() => view.value?.walls);
const watchers = computed(() =>
  JSON.stringify(
    Object.keys(view.value?.creatures ?? {})
      .filter((id) => decidesFor(id) && creature(id)?.watch)
      .map((id) => [id, creature(id)?.at, creature(id)?.watch, view.value?.scene?.dark]),
  ),
);

effect(() => {
  walls.value;
  if (status.value !== "online") return;
  let wanted = true;
  const ids = (JSON.parse(watchers.value) as [string][]).map(([id]) => id);
  Promise.all(ids.map((id) => ask({ type: "zone", actor: id }))).then((replies) => {
    if (!wanted) return;
    setZones.value = replies.map(({ preview }) =>
      preview?.type === "zone" ? preview.squares : [],
    );
  });
  return () => {
    wanted = false;
  };
});
