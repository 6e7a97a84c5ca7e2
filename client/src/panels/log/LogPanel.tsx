import { computed, effect, signal } from "@preact/signals";
import { ScrollText } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { unplayed } from "../../board";
import { hasOlder, loadOlder, log, onFrame } from "../../connection";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { openTab } from "../../ui/slots";
import { Tabs } from "../../ui/Tabs";
import { toast } from "../../ui/toast";
import { Composer } from "./Composer";
import { EventLine } from "./EventLine";

const PAGE = 150;
const TALK = ["chat", "roll", "handout"];
const FILTERS = [
  ["all", "Everything"],
  ["talk", "Chat and dice"],
] as const;

/** A line waits for its moment on the board, so that the log never gives away a roll. */
const lines = computed(() =>
  log.value.flatMap(({ seq, events }) =>
    events
      .map((event, index) => ({ key: `${seq}.${index}`, event }))
      .filter(({ event }) => event.text && !unplayed.value.has(event)),
  ),
);

export const unreadTalk = signal(0);
for (const type of ["update", "aside"] as const) {
  onFrame(type, ({ events }) => {
    unreadTalk.value += events.filter((event) => event.type === "chat").length;
  });
}
effect(() => {
  if (openTab.value === "log" && unreadTalk.value) unreadTalk.value = 0;
});

export function LogPanel() {
  const [filter, setFilter] = useState("all");
  const [most, setMost] = useState(PAGE);
  const scroller = useRef<HTMLElement>(null);
  const atEnd = useRef(true);
  const all = lines.value.filter(({ event }) => filter === "all" || TALK.includes(event.type));
  const open = openTab.value === "log";
  useLayoutEffect(() => {
    if (open && atEnd.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  });
  const earlier = () => {
    setMost(most + PAGE);
    if (all.length <= most) loadOlder().catch((error) => toast(error.message, { kind: "danger" }));
  };
  return (
    <>
      <Tabs<string> label="Show" value={filter} options={FILTERS} onChange={setFilter} />
      <section
        ref={scroller}
        class="lines"
        aria-label="What has happened"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          if (open) atEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
        }}
      >
        {(hasOlder.value || all.length > most) && (
          <Button small kind="quiet" onClick={earlier}>
            Show earlier lines
          </Button>
        )}
        {all.slice(-most).map(({ key, event }) => (
          <EventLine key={key} event={event} />
        ))}
        {!all.length && (
          <Empty icon={ScrollText} title="Nothing yet">
            Every move and roll is told here. Say hello below.
          </Empty>
        )}
      </section>
      <Composer />
    </>
  );
}
