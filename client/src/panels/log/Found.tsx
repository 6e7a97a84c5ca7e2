import { SearchX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, type LogPage, looking } from "../../connection";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Problem } from "../../ui/Field";
import { EventLine } from "./EventLine";

const TYPING_MS = 200;

/** The lines of the whole log that hold some words, newest first. Give it a `key` for each search. */
export function Found({ words, only }: { words: string; only?: string }) {
  const [pages, setPages] = useState<LogPage[]>([]);
  const [state, setState] = useState<"searching" | "done" | Error>("searching");
  const last = pages.at(-1);
  async function searchOn(): Promise<void> {
    setState("searching");
    const params = { q: words, only, before: last?.before, side: looking.peek().side };
    try {
      setPages([...pages, await api<LogPage>("log/", { params })]);
      setState("done");
    } catch (error) {
      setState(error as Error);
    }
  }
  useEffect(() => {
    const timer = setTimeout(searchOn, TYPING_MS);
    return () => clearTimeout(timer);
  }, []);
  const lines = pages.flatMap(({ entries }) => entries.flatMap(({ events }) => events).reverse());
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="lines" aria-label="Found in the log" tabIndex={0}>
      {lines.map((event, index) => (
        <EventLine key={index} event={event} />
      ))}
      {state === "searching" && <p class="soft">Searching…</p>}
      {state instanceof Error && <Problem>{state.message}</Problem>}
      {state !== "searching" && (last?.more ?? true) && (
        <Button small kind="quiet" onClick={searchOn}>
          {state === "done" ? "Search further back" : "Try again"}
        </Button>
      )}
      {state === "done" && !lines.length && !last?.more && (
        <Empty icon={SearchX} title="Nothing found">
          No line that you were told has all those words.
        </Empty>
      )}
    </section>
  );
}
