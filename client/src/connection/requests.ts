import { onFrame, onJoin, status, transmit } from "./socket";
import { live, looking, replayed } from "./table";
import type { CommandFrame, QueryFrame, ReplyFrame } from "./wire";

/** A command as on the wire. The server checks its fields. */
export type AnyCommand = { type: string; [field: string]: unknown };
export type Reply = Omit<ReplyFrame, "type">;

type Waiting = { frame: CommandFrame | QueryFrame; settle: (answer: Reply) => void; tries: number };
/** The server did not judge these, so the same id may be tried again. */
const PASSING = ["unavailable", "rate_limited"];
/** Commands that make sense while the past is on screen. */
const TIMELESS = ["chat", "roll", "publish"];
const MOST_TRIES = 5;
const PAUSE_MS = 400;

const waiting = new Map<string, Waiting>();

/** `crypto.randomUUID` is missing over plain HTTP, which is how a home network is reached. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const refused = (code: string, message: string): Reply => ({ id: null, ok: false, code, message });
const offline = () => refused("offline", "You are offline. Reconnecting…");
const seatGone = () => refused("gone", "You no longer have a seat at this table.");

function request(frame: Waiting["frame"]): Promise<Reply> {
  return new Promise((settle) => {
    // Clicks are not saved up while offline: they would all land later, on a table that has moved on.
    if (status.peek() === "offline") settle(offline());
    else if (status.peek() === "gone") settle(seatGone());
    else if (
      replayed.peek() &&
      !(frame.type === "command" && TIMELESS.includes(String(frame.command.type)))
    )
      settle(refused("replay", "This is a replay. Go back to the table first."));
    else {
      waiting.set(frame.id, { frame, settle, tries: 1 });
      transmit(frame);
    }
  });
}

/**
 * Sends a command and resolves with its result; it never rejects. One that is unanswered when the
 * socket drops is sent again under the same id. The GM's goes to the scene that is on screen.
 */
export function send(
  command: AnyCommand,
  { force = false, scene }: { force?: boolean; scene?: string } = {},
): Promise<Reply> {
  const view = live.peek()?.view;
  const onScreen = view?.gm ? view.scene?.key : looking.peek().scene;
  return request({
    type: "command",
    id: newId(),
    command,
    force,
    scene: scene ?? onScreen ?? null,
  });
}

/** Asks what would happen. The answer has a `preview`, or a `code` and a `message`. */
export function ask(query: QueryFrame["query"]): Promise<Reply> {
  return request({ type: "query", id: newId(), query });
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
  settle(reply);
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
