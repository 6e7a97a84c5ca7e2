import { computed, effect, signal, untracked } from "@preact/signals";
import { animating, pace, tool } from "../../board";
import {
  api,
  type EventView,
  type ImaginedFight,
  imagined,
  live,
  patched,
  type Replay,
  type Replayed,
  replayed,
  role,
  showPast,
  type Timeline,
  type UpdateFrame,
} from "../../connection";
import { toast } from "../../ui/toast";
import { type Fight, fightAt, fightsOf } from "./fights";

export const NOTHING_HIDDEN = "*";
const PAGE = 60;
/** The pause between one command and the next, at normal speed. */
const BREATH_MS = 450;

const logged = signal<Timeline | null>(null);
export const timeline = computed((): Timeline | null => {
  if (!imagined.value) return logged.value;
  const { marks, updates } = imagined.value;
  return { marks, last: updates.length, more: false, published: [] };
});
export const fights = computed(() => (timeline.value ? fightsOf(timeline.value) : []));
/** The fight that the slider spans, by its first `seq`; null for the whole campaign. */
const chosen = signal<number | null>(null);
export const fight = computed(() => fights.value.find(({ first }) => first === chosen.value));
export const span = computed(() => fight.value ?? { first: 0, last: timeline.value?.last ?? 0 });
export const inReplay = computed(() => replayed.value !== null);
export const opening = signal(false);
export const running = signal(false);
/** What has been played since the last jump. */
export const retold = signal<readonly EventView[]>([]);

/** The updates that follow what is on screen, and whether the server has more after them. */
let ahead: { updates: UpdateFrame[]; more: boolean } = { updates: [], more: true };
/** Counts jumps, so that an answer that comes too late is dropped. */
let jumps = 0;

export const publishedAround = (seq: number) =>
  timeline.value?.published.find(([first, last]) => first <= seq && seq <= last);

/** The GM replays a fight on its own scene, whichever the players were looking at. */
function sceneAt(seq: number, side: string | null): string | null {
  const { scene, marks } = fight.peek() ?? {};
  const deleted = live.peek()?.view.gm?.scenes.some((each) => each.id === scene && each.deleted);
  const perhapsGone = deleted && seq > (marks?.at(-1)?.seq ?? 0);
  return side || perhapsGone ? null : (scene ?? null);
}

type Eyes = Pick<Replayed, "side" | "scene">;

function pageOf({ view, updates }: ImaginedFight, seq: number, limit: number): Replay {
  return {
    seq,
    view: updates.slice(0, seq).reduce((before, { patch }) => patched(before, patch), view),
    updates: updates.slice(seq, seq + limit),
    more: seq + limit < updates.length,
  };
}

function fetchAfter(after: number, { side, scene }: Eyes, limit = PAGE): Promise<Replay> {
  const held = imagined.peek();
  if (held) return Promise.resolve(pageOf(held, after, limit));
  return api("replay/", { params: { after, limit, side, scene } });
}

function complain(error: Error): void {
  running.value = false;
  toast(error.message, { kind: "danger" });
}

async function fetchTimeline(): Promise<Timeline> {
  let whole = await api<Timeline>("timeline/");
  while (whole.more) {
    const page = await api<Timeline>("timeline/", { params: { after: whole.marks.at(-1)?.seq } });
    whole = { ...page, marks: [...whole.marks, ...page.marks] };
  }
  return whole;
}

/** False after saying why it could not be had. */
export async function loadTimeline(): Promise<boolean> {
  const whole = await fetchTimeline().catch(complain);
  if (whole) logged.value = whole;
  return Boolean(whole);
}

/** Outside a published fight, only the GM may look through other eyes. */
export async function seek(seq: number, wanted = replayed.peek()?.side ?? null): Promise<void> {
  const jump = ++jumps;
  const side =
    role.peek() === "gm" || (wanted === NOTHING_HIDDEN && publishedAround(seq)) ? wanted : null;
  const eyes = { side, scene: sceneAt(seq, side) };
  const answer = await fetchAfter(seq, eyes, 0).catch(complain);
  if (!answer || jump !== jumps) return;
  ahead = { updates: [], more: true };
  retold.value = [];
  showPast({ seq: answer.seq, view: answer.view, ...eyes });
}

const after = (past: Replayed, { seq, patch }: UpdateFrame): Replayed => ({
  ...past,
  seq,
  view: patched(past.view, patch),
});

/** Plays the next update. False at the end. */
async function playNext(): Promise<boolean> {
  const past = replayed.peek();
  if (!past) return false;
  if (!ahead.updates.length && ahead.more) {
    const answer = await fetchAfter(past.seq, past).catch(complain);
    if (!answer || past !== replayed.peek()) return Boolean(answer);
    ahead = answer;
  }
  const [update, { last }] = [ahead.updates[0], span.peek()];
  if (!update || update.seq > last) {
    if (past.seq < last) replayed.value = { ...past, seq: last };
    return false;
  }
  ahead.updates.shift();
  showPast(after(past, update), update.events);
  retold.value = [...retold.peek().slice(-50), ...update.events];
  return true;
}

/** Goes back over updates that this viewer could see. Gives how many lay beyond one page. */
async function goBack(steps: number): Promise<number> {
  const past = replayed.peek();
  if (!past) return 0;
  const { first } = span.peek();
  const from = Math.max(first, past.seq - PAGE);
  const side = past.side === NOTHING_HIDDEN && !publishedAround(from) ? null : past.side;
  const answer = await fetchAfter(from, { side, scene: past.scene }).catch(complain);
  if (!answer || past !== replayed.peek()) return 0;
  const seen = answer.updates.filter(({ seq }) => seq <= past.seq);
  await seek(seen.at(-1 - steps)?.seq ?? from);
  return from > first && replayed.peek()?.seq === from ? Math.max(0, steps - seen.length) : 0;
}

/** The steps that were asked for while an earlier one was being fetched; below 0, backwards. */
let owed = 0;
let stepping = false;

async function step(by: number): Promise<void> {
  owed += by;
  if (stepping) return;
  stepping = true;
  while (owed) {
    const steps = Math.min(owed, 1);
    owed -= steps;
    if (steps > 0) await playNext();
    else {
      const beyond = await goBack(-steps);
      owed -= beyond;
    }
  }
  stepping = false;
}

export const stepBack = () => step(-1);
export const stepForward = () => step(1);

const boardAtRest = () =>
  new Promise<void>((resolve) => {
    const stop = effect(() => {
      if (!animating.value) queueMicrotask(() => resolve(stop()));
    });
  });

let runs = 0;

async function play(): Promise<void> {
  const run = ++runs;
  const going = () => running.peek() && run === runs;
  running.value = true;
  if ((replayed.peek()?.seq ?? 0) >= span.peek().last) await seek(span.peek().first);
  while (going() && (await playNext())) {
    await boardAtRest();
    await new Promise((resolve) => setTimeout(resolve, BREATH_MS / pace.peek()));
  }
  if (run === runs) running.value = false;
}

export function choose(which: Fight | undefined): Promise<void> {
  chosen.value = which?.first ?? null;
  running.value = false;
  return seek(span.peek().first);
}

async function enter(seq: number | undefined, side: string | null): Promise<void> {
  if (!(await loadTimeline())) return;
  if (!timeline.peek()?.last) {
    toast("There is nothing to replay yet. Come back after a fight.");
    return;
  }
  tool.value = null;
  const latest = timeline.peek()?.marks.at(-1)?.seq ?? 0;
  const around = fightAt(fights.peek(), seq ?? latest);
  chosen.value = around?.first ?? null;
  await seek(seq ?? around?.first ?? span.peek().last, side);
}

/** Opens the replay at a moment, or else at the start of the latest fight, or else at the end. */
export async function openReplay(seq?: number, side: string | null = null): Promise<void> {
  if (imagined.peek()) closeReplay();
  opening.value = true;
  await enter(seq, side);
  opening.value = false;
}

export async function playImagined(): Promise<void> {
  tool.value = null;
  await choose(fights.peek()[0]);
  play();
}

export function closeReplay(): void {
  jumps++;
  [running.value, pace.value] = [false, 1];
  showPast(null);
  imagined.value = null;
}

/** Anything done by hand stops the playing first. */
export const byHand = (run: () => unknown) => () => {
  running.value = false;
  run();
};

export function playOrPause(): void {
  if (running.value) running.value = false;
  else play();
}

export const toggleReplay = () => (replayed.value ? closeReplay() : openReplay());

/** Calls `begin` as a replay opens, and what it returns as that one closes. */
export function duringReplay(begin: () => () => void): void {
  effect(() => (inReplay.value ? untracked(begin) : undefined));
}
