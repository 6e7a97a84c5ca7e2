/** Reads the journal, and reads it again whenever the server says that it has changed. */
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api, onFrame, type PageChange, type PageHeading } from "../../connection";
import { toast } from "../../ui/toast";

/** A page that is being typed in is read again no oftener than this. */
const CALM_MS = 500;
const listChanges = signal(0);
const textChanges = signal<Record<string, number>>({});
const calming = new Set<string>();

export function refresh(): void {
  listChanges.value++;
}

onFrame("journal", ({ page }) => {
  if (!page) return refresh();
  if (calming.has(page)) return;
  calming.add(page);
  setTimeout(() => {
    calming.delete(page);
    textChanges.value = { ...textChanges.peek(), [page]: (textChanges.peek()[page] ?? 0) + 1 };
  }, CALM_MS);
});
onFrame("handouts", refresh);
onFrame("snapshot", refresh);
// To a GM, an undo or another GM's handout shows only as an event.
onFrame("update", ({ events }) => {
  if (events.some(({ type }) => type === "gm" || type === "handout")) refresh();
});

/** What a route answers while `active`. With `page`, it follows that page's text too. */
export function useAnswer<T>(path: string, { active = true, page = "", search = "" } = {}) {
  const [answer, setAnswer] = useState<{ data?: T; error?: ApiError }>({});
  // A slow answer must not bring back what a later one took away.
  const turns = useRef({ asked: 0, answered: 0 }).current;
  useEffect(() => {
    if (!active) return;
    const turn = ++turns.asked;
    const settle = (next: (old: typeof answer) => typeof answer) => {
      if (turn < turns.answered) return;
      turns.answered = turn;
      setAnswer(next);
    };
    api<T>(path, { params: { search: search || null } }).then(
      (data) => settle(() => ({ data })),
      (error: ApiError) =>
        settle(({ data }) => (error.status === 404 ? { error } : { data, error })),
    );
  }, [path, active, search, listChanges.value, textChanges.value[page]]);
  return answer;
}

/** Resolves with the reason why it failed, or with null, as a form wants. */
export const reasonAgainst = (work: Promise<unknown>): Promise<string | null> =>
  work.then(
    () => null,
    (error: Error) => error.message,
  );

/** Says why it failed, and then resolves with nothing. */
export const saying = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((error: Error) => void toast(error.message, { kind: "danger" }));

export const changePage = (id: string, body: PageChange) =>
  api<PageHeading>(`journal/${id}/`, { method: "PATCH", body }).finally(refresh);
