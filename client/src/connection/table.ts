import { batch, computed, signal } from "@preact/signals";
import type { Params } from "./http";
import { page } from "./page";
import { patched } from "./patch";
import { onFrame, onJoin, reconnect, transmit } from "./socket";
import type { EventView, ImaginedFight, Participant, PresenceFrame, View } from "./wire";

/** A view, with the entry of the log that it follows. */
export type Moment = { seq: number; view: View };
/** A moment of the past as `side` knew it: `*` for nothing hidden, null for the viewer's own. */
export type Replayed = Moment & {
  side: string | null;
  /** For the GM. Left out, it is the one that was shown. */
  scene?: string | null;
};

/** The table as it is now, whatever is on screen. */
export const live = signal<Moment | null>(null);
/** While this is set, it is on screen in place of the live table. */
export const replayed = signal<Replayed | null>(null);
/** A fight that never took place. Setting it opens the replay on that, in place of the log. */
export const imagined = signal<(ImaginedFight & { title: string }) | null>(null);
/** What is on screen. Null until the first snapshot. */
export const view = computed(() => (replayed.value ?? live.value)?.view ?? null);
/** A picture scene is on screen. */
export const isStill = computed(() => !!view.value?.stage?.still);
export const hasBoard = computed(() => !!view.value?.scene && !isStill.value);
export const you = signal<Participant | null>(null);
export const role = computed(() => you.value?.role ?? page.role);
export const presence = signal<PresenceFrame | null>(null);
/** The scene that the GM has turned to and the side whose eyes they borrow; null is the usual. */
export const looking = signal<{ scene: string | null; side: string | null }>({
  scene: null,
  side: null,
});

/** Changes what the GM looks at. What is left out stays as it is. */
export function look(change: Partial<typeof looking.value>): void {
  looking.value = { ...looking.peek(), ...change };
  transmit({ type: "look", ...looking.peek() });
}

/** The query that makes a route answer from the point of view that is on screen. */
export function viewpoint(): Params {
  const past = replayed.peek();
  if (!past) return looking.peek();
  return { seq: (imagined.peek() ?? past).seq, side: past.side, scene: past.scene };
}

/** `events` is null where the view jumped, as after a snapshot, so that there is nothing to play. */
type Watcher = (view: View, events: readonly EventView[] | null) => void;
const watchers = new Set<Watcher>();

/** Calls `watcher` with each change to what is on screen, live or replayed. */
export function onChange(watcher: Watcher): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function announce(events: readonly EventView[] | null): void {
  const shown = view.peek();
  if (shown) for (const watcher of watchers) watcher(shown, events);
}

/** Puts a moment of the past on screen, or with null goes back to the live table. */
export function showPast(past: Replayed | null, events: readonly EventView[] | null = null): void {
  batch(() => {
    replayed.value = past;
    announce(events);
  });
}

function advance(moment: Moment, events: readonly EventView[] | null): void {
  batch(() => {
    live.value = moment;
    if (!replayed.peek()) announce(events);
  });
}

onFrame("snapshot", (frame) =>
  batch(() => {
    you.value = frame.you;
    advance({ seq: frame.seq, view: frame.view }, null);
  }),
);

onFrame("update", ({ seq, patch, events }) => {
  let next: View;
  try {
    next = patched(live.peek()?.view as View, patch);
  } catch (error) {
    // The view has drifted from the server's; a new socket starts from a snapshot.
    reconnect();
    throw error;
  }
  advance({ seq, view: next }, events);
});

onFrame("presence", (frame) => {
  presence.value = frame;
});

onJoin(() => {
  const { scene, side } = looking.peek();
  if (role.peek() !== "gm") looking.value = { scene: null, side: null };
  else if (scene || side) look({});
});
