/** A page's text, or a passage's, as a Yjs document that is kept in step with the server's. */
import { signal } from "@preact/signals";
import * as Y from "yjs";
import { type ApiError, api, onFrame, page, type TextSync, you } from "../../connection";

const PAUSE_MS = 300;
const RETRY_MS = 2000;
const SERVER = "server";
const STORE = `journal ${page.campaign} ${you.peek()?.seat} `;

const encode = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""));
const decode = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

const texts = new Map<string, SharedText>();

export class SharedText {
  readonly doc = new Y.Doc();
  readonly text = this.doc.getText("text");
  /** Takes back only what was typed here. */
  readonly history = new Y.UndoManager(this.text);
  readonly ready = signal(false);
  readonly unsaved = signal(false);
  readonly problem = signal<ApiError | null>(null);
  /** How many boxes show it. */
  boxes = 0;
  /** Settles when a keyboard has finished the character that it is building. */
  composing: Promise<unknown> | null = null;
  private serverHas?: Uint8Array;
  private edits = 0;
  private timer?: number;
  private running: Promise<void> = Promise.resolve();

  constructor(
    readonly page: string,
    readonly passage: string,
  ) {
    this.doc.on("update", (_, origin) => {
      if (origin === SERVER) return;
      this.edits++;
      this.unsaved.value = true;
      this.soon(PAUSE_MS);
    });
  }

  soon(delay = 0): void {
    this.timer ??= window.setTimeout(() => this.sync(), delay);
  }

  /** Sends what is unsaved and takes in what others have typed. One runs at a time. */
  sync(): Promise<void> {
    clearTimeout(this.timer);
    this.running = this.running.then(() => this.exchange());
    return this.running;
  }

  private async exchange(): Promise<void> {
    this.timer = undefined;
    const edits = this.edits;
    const unsent = this.unsaved.peek() ? Y.encodeStateAsUpdate(this.doc, this.serverHas) : null;
    const body = {
      vector: encode(Y.encodeStateVector(this.doc)),
      update: unsent && encode(unsent),
    };
    try {
      const params = { passage: this.passage || null };
      const answer = await api<Required<TextSync>>(`journal/${this.page}/text/`, { body, params });
      await this.composing;
      Y.applyUpdate(this.doc, decode(answer.update ?? ""), SERVER);
      this.serverHas = decode(answer.vector);
      this.unsaved.value = this.edits > edits;
      this.ready.value = true;
      this.problem.value = null;
    } catch (error) {
      const { status } = error as ApiError;
      this.problem.value = error as ApiError;
      if (status === 0 || status === 429 || status >= 500) this.soon(RETRY_MS);
    }
  }
}

/** It outlives its box, so that closing a page loses nothing that is still on its way. */
export function sharedText(page: string, passage = ""): SharedText {
  const key = `${page} ${passage}`;
  const text = texts.get(key) ?? new SharedText(page, passage);
  texts.set(key, text);
  return text;
}

function syncWanted(page?: string | null): void {
  for (const text of texts.values()) {
    if ((text.boxes || text.unsaved.peek()) && (!page || text.page === page)) text.soon();
  }
}

onFrame("journal", (frame) => syncWanted(frame.page));
onFrame("snapshot", () => syncWanted());
// Word of a change may be lost between a server's processes.
onFrame("heartbeat", () => syncWanted());

const unsaved = () => [...texts].filter(([, text]) => text.unsaved.peek());

addEventListener("beforeunload", (event) => {
  if (unsaved().length) event.preventDefault();
});

// What has not been saved outlasts a reload of the tab.
addEventListener("pagehide", () => {
  for (const [key, { doc }] of unsaved()) {
    sessionStorage.setItem(STORE + key, encode(Y.encodeStateAsUpdate(doc)));
  }
});
try {
  for (const key of Object.keys(sessionStorage).filter((each) => each.startsWith(STORE))) {
    const [page = "", passage] = key.slice(STORE.length).split(" ");
    Y.applyUpdate(sharedText(page, passage).doc, decode(sessionStorage.getItem(key) ?? ""));
    sessionStorage.removeItem(key);
  }
} catch {
  // Where storage is switched off, it lasts for the visit.
}
