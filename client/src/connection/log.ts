import { signal } from "@preact/signals";
import { api, type Params } from "./http";
import { onFrame } from "./socket";
import { looking } from "./table";
import type { LogEntry, LogPage } from "./wire";

const PAGE = 100;
const RETRY_MS = 3000;

/** The live table's entries, oldest first. */
export const log = signal<readonly LogEntry[]>([]);
export const hasOlder = signal(false);

/** Whose log this is: another side or role is told another story. */
let reader = "";
/** Every entry up to here has been received; null before the first page. */
let completeTo: number | null = null;
/** Where the oldest page began. A delayed spectator's updates can be older than their chat. */
let pagedFrom: number | undefined;
/** The latest that the socket has spoken of. */
let heardTo = 0;
/** The snapshot whose gap is being filled, if any. */
let filling: object | null = null;

function merge(entries: readonly LogEntry[]): void {
  const told = entries.filter((entry) => entry.events.length);
  const [first, known] = [told[0], log.peek()];
  if (!first) return;
  if (first.seq > (known.at(-1)?.seq ?? -1)) log.value = [...known, ...told];
  else {
    const bySeq = new Map([...told, ...known].map((entry) => [entry.seq, entry]));
    log.value = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
  }
}

const fetchPage = (params: Params) =>
  api<LogPage>("log/", {
    params: { limit: PAGE, side: looking.peek().side, ...params },
  });

function noteOldest({ entries, more }: LogPage): void {
  pagedFrom = entries[0]?.seq;
  hasOlder.value = more;
}

export async function loadOlder(): Promise<void> {
  const asker = reader;
  const page = await fetchPage({ before: pagedFrom });
  if (asker !== reader) return;
  merge(page.entries);
  noteOldest(page);
}

async function fillGap(snapshot: object): Promise<void> {
  let after = completeTo;
  while (filling === snapshot) {
    const page = await fetchPage({ after }).catch(() => null);
    if (filling !== snapshot) return;
    if (!page) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      continue;
    }
    merge(page.entries);
    if (after === null) noteOldest(page);
    const last = page.entries.at(-1);
    if (after !== null && page.more && last) after = last.seq;
    else [completeTo, filling] = [heardTo, null];
  }
}

onFrame("snapshot", (frame) => {
  const now = JSON.stringify([frame.you.role, frame.view.side, frame.view.spectating.delay]);
  if (now !== reader) {
    [reader, completeTo] = [now, null];
    log.value = [];
  }
  [heardTo, filling] = [frame.seq, frame];
  void fillGap(frame);
});

onFrame("update", ({ seq, events }) => {
  merge([{ seq, events }]);
  heardTo = seq;
  if (!filling) completeTo = seq;
});

onFrame("aside", ({ seq, events }) => merge([{ seq, events }]));
