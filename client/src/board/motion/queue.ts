import { batch, signal } from "@preact/signals";
import { type EventView, onChange, type View } from "../../connection";
import { reducedMotion } from "../frames";
import { lengthOf, perform } from "./beats";
import { cast, recast, settle, staged, stopMotion } from "./stage";

/** The event that the board is showing now. */
export const playing = signal<EventView | null>(null);
/** Events that have arrived and wait their turn, so that a log can keep from telling them early. */
export const unplayed = signal<ReadonlySet<EventView>>(new Set());
export const animating = signal(false);
/** How fast events are played; a replay changes it. */
export const pace = signal(1);

/** Updates that wait behind the one being played speed it up: twice as fast for this many ms. */
const HURRY_MS = 1500;
/** With more than this to play, nobody would wait, and the board jumps to the end. */
const LONGEST_MS = 45_000;

type Update = { view: View; events: readonly EventView[] };
let waiting: Update[] = [];

const lengthOfAll = (events: Iterable<EventView>) =>
  [...events].reduce((total, event) => total + lengthOf(event), 0);

function speed(): number {
  const backlog = lengthOfAll(waiting.slice(1).flatMap(({ events }) => events));
  return pace.peek() * (1 + backlog / HURRY_MS) * (reducedMotion.matches ? 2 : 1);
}

/** Creatures that came into view by standing still, as when a door opens on them. */
function admitNewcomers({ view, events }: Update): void {
  const movers = new Set(events.flatMap(({ type, actor }) => (type === "move" ? [actor?.id] : [])));
  const figures = events.flatMap(({ actor, target }) => [actor, target]);
  for (const [id, creature] of Object.entries(view.creatures))
    if (!cast.peek().has(id) && !movers.has(id))
      recast(id, {
        ...creature,
        at: figures.find((figure) => figure?.id === id)?.at ?? creature.at,
      });
}

function jumpTo(view: View): void {
  waiting = [];
  batch(() => {
    settle(view);
    [playing.value, unplayed.value, animating.value] = [null, new Set(), false];
  });
}

async function playAll(updates: Update[]): Promise<void> {
  animating.value = true;
  for (let update = updates[0]; update; update = updates[0]) {
    const { view, events } = update;
    // The map changes first, so that a walker has ground to walk on; the turn passes last.
    staged.value = { ...view, turn: staged.peek()?.turn ?? null, prompt: null };
    for (const event of events) {
      const hurry = speed();
      batch(() => {
        unplayed.value = new Set([...unplayed.peek()].filter((other) => other !== event));
        playing.value = event;
        perform(event, view, hurry);
      });
      if (!lengthOf(event)) continue;
      await new Promise((resolve) => setTimeout(resolve, lengthOf(event) / hurry));
      if (updates !== waiting) return;
      admitNewcomers(update);
    }
    updates.shift();
    if (updates.length) settle(view);
    else jumpTo(view);
  }
}

onChange((view, events) => {
  const sameBoard = view.scene?.key === staged.peek()?.scene?.key;
  const all = [...unplayed.peek(), ...(events ?? [])];
  if (!events || !sameBoard || document.hidden || lengthOfAll(all) > LONGEST_MS) {
    stopMotion();
    return jumpTo(view);
  }
  unplayed.value = new Set(all);
  if (waiting.push({ view, events }) === 1) void playAll(waiting);
});
