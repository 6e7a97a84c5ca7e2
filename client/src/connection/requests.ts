import { signal } from "@preact/signals";
import { unpacked } from "./packing";
import { seqAtLastPress } from "./presses";
import { beat, onFrame, onJoin, status, transmit } from "./socket";
import { live, looking, replayed } from "./table";
import type { Command, CommandFrame, OfferedCommand, QueryFrame, ReplyFrame } from "./wire";

/** A command of the table or a built-in system, or one of any system that the server offered. */
export type AnyCommand = Command | OfferedCommand;
export type Reply = Omit<ReplyFrame, "type">;

type Sending = { force?: boolean; scene?: string; asOf?: number; afterMove?: number | null };
type Request = CommandFrame | QueryFrame;
type Waiting = { frame: Request; settle: (answer: Reply) => void; tries: number };
/** The server did not judge these, so the same id may be tried again. */
const PASSING = ["unavailable", "rate_limited"];
/** Commands that make sense while the past is on screen. */
const TIMELESS = ["chat", "roll", "publish"];
const MOST_TRIES = 5;
const PAUSE_MS = 400;

/** An answer that comes sooner than this is not waited for aloud: that would only flicker. */
const PROMPT_MS = { command: 300, query: 1000 };

const waiting = new Map<string, Waiting>();
/** What has been sent and should have been answered by now, oldest first. */
export const overdue = signal<readonly Request[]>([]);

/** `crypto.randomUUID` is missing over plain HTTP, which is how a home network is reached. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const refused = (code: string, message: string): Reply => ({ id: null, ok: false, code, message });
const offline = () => refused("offline", "That was not sent: you were offline. Try it again.");
const unanswered = () =>
  refused("unanswered", "That was not sent: the table has yet to answer what you sent before.");
const seatGone = () => refused("gone", "You no longer have a seat at this table.");

function creatureOf(command: AnyCommand): unknown {
  if (command.type === "gm_place") return command.target;
  return "actor" in command ? command.actor : undefined;
}

/** Whether it is a second click on something that has not been answered, and would act twice. */
function isRepeat({ command }: CommandFrame): boolean {
  return [...waiting.values()].some(({ frame }) => {
    if (frame.type !== "command") return false;
    const earlier = frame.command;
    const sameCreature = creatureOf(command) != null && creatureOf(command) === creatureOf(earlier);
    // A path starts where the creature stood, so two in flight are never both meant.
    if (sameCreature && command.type === "move" && earlier.type === "move") return true;
    const same = sameCreature || JSON.stringify(command) === JSON.stringify(earlier);
    return same && overdue.peek().includes(frame);
  });
}

function whyNot(frame: Request): Reply | null {
  // Clicks are not saved up while offline: they would all land later, on a table that has moved on.
  if (status.peek() === "offline") return offline();
  if (status.peek() === "gone") return seatGone();
  const timeless = frame.type === "command" && TIMELESS.includes(frame.command.type);
  if (replayed.peek() && !timeless)
    return refused("replay", "This is a replay. Go back to the table first.");
  return frame.type === "command" && isRepeat(frame) ? unanswered() : null;
}

function markOverdue(frame: Request): void {
  if (!waiting.has(frame.id)) return;
  overdue.value = [...overdue.peek(), frame];
  beat(); // If the line is dead, this finds out sooner than the next regular one.
}

function request(frame: Request): Promise<Reply> {
  return new Promise((settle) => {
    const refusal = whyNot(frame);
    if (refusal) return settle(refusal);
    waiting.set(frame.id, { frame, settle, tries: 1 });
    setTimeout(markOverdue, PROMPT_MS[frame.type], frame);
    transmit(frame);
  });
}

/**
 * Sends a command and resolves with its result; it never rejects. One that is unanswered when the
 * socket drops is sent again under the same id. The GM's goes to the scene that is on screen.
 * `asOf` is the `seq` of the view that it was given in; the server refuses it once that turn is over.
 */
export function send(
  command: AnyCommand,
  { force = false, scene, asOf = seqAtLastPress(), afterMove }: Sending = {},
): Promise<Reply> {
  const view = live.peek()?.view;
  const onScreen = view?.gm ? view.scene?.key : looking.peek().scene;
  return request({
    type: "command",
    id: newId(),
    command,
    force,
    scene: scene ?? onScreen ?? null,
    // Through a side's eyes the GM is not sent every turn, and so cannot name the present one.
    as_of: looking.peek().side ? null : asOf,
    after_move: afterMove,
  });
}

/** Asks what would happen. The answer has a `preview`, or a `code` and a `message`. */
export async function ask(query: QueryFrame["query"]): Promise<Reply> {
  const reply = await request({ type: "query", id: newId(), query, packed: query.type === "turn" });
  if (!reply.packed) return reply;
  return { ...reply, preview: JSON.parse(new TextDecoder().decode(unpacked(reply.packed))) };
}

function answer(reply: Reply): void {
  const asked = waiting.get(reply.id ?? "");
  if (!asked) return;
  const { frame, settle } = asked;
  if (PASSING.includes(reply.code ?? "") && asked.tries < MOST_TRIES) {
    setTimeout(() => waiting.has(frame.id) && transmit(frame), PAUSE_MS * asked.tries++);
    return;
  }
  waiting.delete(frame.id);
  if (overdue.peek().includes(frame)) overdue.value = overdue.peek().filter((one) => one !== frame);
  // People get the table's words, not a path.
  settle({ ...reply, message: reply.fault?.message ?? reply.message });
}

onFrame("result", answer);
onFrame("reply", answer);
onJoin(() => {
  for (const { frame } of waiting.values()) transmit(frame);
});
status.subscribe((now) => {
  for (const [id, { frame }] of waiting) {
    if (now === "gone") answer({ ...seatGone(), id });
    // A click may be waiting on a question, and must not land when the line comes back.
    else if (now === "offline" && frame.type === "query") answer({ ...offline(), id });
  }
});
