import { computed, effect, signal, untracked } from "@preact/signals";
import { animating, pace, tool } from "../../board";
import {
  api,
  type EventView,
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
import { type Fight, fightsOf } from "./fights";

export const NOTHING_HIDDEN = "*";
const PAGE = 60;
/** The pause between one command and the next, at normal speed. */
const BREATH_MS = 450;

export const timeline = signal<Timeline | null>(null);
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

function fetchAfter(after: number, side: string | null, limit = PAGE): Promise<Replay> {
  return api("replay/", { params: { after, limit, side } });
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
  if (whole) timeline.value = whole;
  return Boolean(whole);
}

/** Outside a published fight, only the GM may look through other eyes. */
export async function seek(seq: number, wanted = replayed.peek()?.side ?? null): Promise<void> {
  const jump = ++jumps;
  const side =
    role.peek() === "gm" || (wanted === NOTHING_HIDDEN && publishedAround(seq)) ? wanted : null;
  const answer = await fetchAfter(seq, side, 0).catch(complain);
  if (!answer || jump !== jumps) return;
  ahead = { updates: [], more: true };
  retold.value = [];
  showPast({ seq: answer.seq, view: answer.view, side });
}

const after = (past: Replayed, { seq, patch }: UpdateFrame): Replayed => ({
  ...past,
  seq,
  view: patched(past.view, patch),
});

/** Plays the next update. False at the end. */
export async function stepForward(): Promise<boolean> {
  const past = replayed.peek();
  if (!past) return false;
  if (!ahead.updates.length && ahead.more) {
    const answer = await fetchAfter(past.seq, past.side).catch(complain);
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

/** Goes to just before the last update that this viewer could see. */
export async function stepBack(): Promise<void> {
  const past = replayed.peek();
  if (!past) return;
  const { first } = span.peek();
  const from = Math.max(first, past.seq - PAGE);
  const side = past.side === NOTHING_HIDDEN && !publishedAround(from) ? null : past.side;
  const answer = await fetchAfter(from, side).catch(complain);
  if (answer && past === replayed.peek())
    await seek(answer.updates.filter(({ seq }) => seq <= past.seq).at(-2)?.seq ?? from);
}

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
  while (going() && (await stepForward())) {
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
  const around = fights
    .peek()
    .findLast(({ first, last }) => seq === undefined || (first <= seq && seq <= last));
  chosen.value = around?.first ?? null;
  await seek(seq ?? around?.first ?? span.peek().last, side);
}

/** Opens the replay at a moment, or else at the start of the latest fight, or else at the end. */
export async function openReplay(seq?: number, side: string | null = null): Promise<void> {
  opening.value = true;
  await enter(seq, side);
  opening.value = false;
}

export function closeReplay(): void {
  jumps++;
  [running.value, pace.value] = [false, 1];
  showPast(null);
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
