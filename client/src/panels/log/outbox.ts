/** Typed lines that the table has not yet taken. They outlast a reload of the tab. */
import { computed, signal } from "@preact/signals";
import { type AnyCommand, newId, page, send, you } from "../../connection";

export interface Unsent {
  id: string;
  seat?: number;
  text: string;
  command: AnyCommand;
  /** Why it is no longer waiting for an answer. */
  problem?: string;
}

const STORE = `unsent ${page.campaign}`;
const RELOADED = "This may not have arrived: see if it is in the log.";

const all = signal<Unsent[]>([]);
try {
  const kept: Unsent[] = JSON.parse(sessionStorage.getItem(STORE) ?? "[]");
  all.value = kept.map((line) => ({ problem: RELOADED, ...line }));
  all.subscribe((lines) => sessionStorage.setItem(STORE, JSON.stringify(lines)));
} catch {
  // Where storage is switched off, they last for the visit.
}

export const unsent = computed(() => all.value.filter(({ seat }) => seat === you.value?.seat));

export function discard({ id }: Unsent): void {
  all.value = all.peek().filter((line) => line.id !== id);
}

/** Sends a line and lists it until it is taken. Resolves with the line if it is refused. */
export async function post(text: string, command: AnyCommand): Promise<Unsent | null> {
  const line = { id: newId(), seat: you.peek()?.seat, text, command };
  all.value = [...all.peek(), line];
  const { ok, message } = await send(command);
  if (ok) {
    discard(line);
    return null;
  }
  const refused = { ...line, problem: message ?? "This was not sent." };
  all.value = all.peek().map((each) => (each === line ? refused : each));
  return refused;
}
