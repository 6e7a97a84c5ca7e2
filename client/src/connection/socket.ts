import { signal } from "@preact/signals";
import { type ApiError, api, apiUrl } from "./http";
import { page } from "./page";
import type { ClientFrame, ServerFrame } from "./wire";

const SEAT_GONE = 4403;
const HEARTBEAT_MS = 10_000;
const PATIENCE_MS = 8_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8_000;

/** `gone`: the seat was removed or the campaign deleted, so there is no use in trying again. */
export const status = signal<"connecting" | "online" | "offline" | "gone">("connecting");
/** The server's last complaint, which may say why it hung up: that the table is full, for one. */
export const trouble = signal("");

type Frame<Type> = Extract<ServerFrame, { type: Type }>;
const listeners = new Set<(frame: ServerFrame) => void>();
const rejoiners: (() => void)[] = [];
let socket: WebSocket | null = null;
let failures = 0;
let retry: number | undefined;
let deadline: number | undefined;
let clockAhead = 0;

/** Calls `handle` with each frame of one type. Returns the way to stop. */
export function onFrame<Type extends ServerFrame["type"]>(
  type: Type,
  handle: (frame: Frame<Type>) => void,
): () => void {
  const listener = (frame: ServerFrame) => frame.type === type && handle(frame as Frame<Type>);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Calls `rejoin` each time that a new socket has brought its first snapshot. */
export function onJoin(rejoin: () => void): void {
  rejoiners.push(rejoin);
}

/** The server's clock, in seconds, for deadlines that it set. */
export const serverNow = () => Date.now() / 1000 + clockAhead;

/** Sends a frame if the table is online, and expects some sign of life in return. */
export function transmit(frame: ClientFrame): void {
  if (status.peek() !== "online") return;
  socket?.send(JSON.stringify(frame));
  if (frame.type === "heartbeat") deadline ??= window.setTimeout(reconnect, PATIENCE_MS);
}

onFrame("error", ({ message }) => {
  trouble.value = message;
});

/** Asks for a sign of life. The socket is replaced if none comes. */
export const beat = () => transmit({ type: "heartbeat", now: null });

function stopWaiting(): void {
  clearTimeout(deadline);
  deadline = undefined;
}

function receive(frame: ServerFrame): void {
  stopWaiting();
  if (frame.type === "heartbeat" && frame.now) clockAhead = frame.now - Date.now() / 1000;
  for (const listener of listeners) listener(frame);
  if (frame.type === "snapshot" && status.peek() !== "online") {
    failures = 0;
    trouble.value = "";
    status.value = "online";
    for (const rejoin of rejoiners) rejoin();
    beat();
  }
}

function hangUp(): void {
  clearTimeout(retry);
  stopWaiting();
  if (!socket) return;
  // A dead socket can take minutes to report that it has closed, so it is not waited for.
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function open(): void {
  hangUp();
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const path = apiUrl(`/ws/v1/campaigns/${page.campaign}/`);
  socket = new WebSocket(`${scheme}://${location.host}${path}`);
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = ({ code }) => (code === SEAT_GONE ? leave() : reconnect());
  // A large first snapshot on a slow line needs longer with each try.
  deadline = window.setTimeout(reconnect, PATIENCE_MS * Math.min(2 + failures, 8));
}

/** Stops for good: the seat is no longer ours. */
function leave(): void {
  hangUp();
  status.value = "gone";
}

/** Drops the socket and opens another, after a random wait so that a crowd does not come at once. */
export function reconnect(): void {
  hangUp();
  status.value = "offline";
  const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
  retry = window.setTimeout(open, longest * (0.25 + 0.75 * Math.random()));
  // A browser is not told why a handshake failed, so now and then we ask whether we still may come.
  if (failures % 3 === 0) api("").catch((error: ApiError) => error.code === "not_found" && leave());
}

export function connect(): void {
  const wake = () => (status.peek() === "offline" && !socket ? open() : beat());
  setInterval(beat, HEARTBEAT_MS);
  addEventListener("online", wake);
  // The browser may be wrong about this (a table on localhost), so the heartbeat decides.
  addEventListener("offline", beat);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  open();
}
