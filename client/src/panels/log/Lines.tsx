import { computed } from "@preact/signals";
import { ArrowDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { unplayed } from "../../board";
import { type EventView, hasOlder, loadOlder, log } from "../../connection";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toast";
import "./bubbles";
import { EventLine } from "./EventLine";
import { useFollowing } from "./following";
import { undoneIn } from "./undone";

const PAGE = 150;

const lines = computed(() =>
  log.value.flatMap(({ seq, events }) =>
    events.map((event, index) => ({ key: `${seq}.${index}`, event })),
  ),
);

const undone = computed(() => undoneIn(log.value));

interface LinesProps {
  label: string;
  keep(event: EventView): boolean;
  /** Shown while there are none. */
  children: ComponentChildren;
}

/** The log, held at its newest line until the reader scrolls back. */
export function Lines({ label, keep, children }: LinesProps) {
  const [most, setMost] = useState(PAGE);
  const { scroller, onScroll, following, resume } = useFollowing();
  // A line waits for its moment on the board, so that the log never gives away a roll.
  const all = lines.value.filter(
    ({ event }) => event.text && keep(event) && !unplayed.value.has(event),
  );
  const earlier = () => {
    setMost(most + PAGE);
    if (all.length <= most) loadOlder().catch((error) => toast(error.message, { kind: "danger" }));
  };
  return (
    <section
      ref={scroller}
      class="lines"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      onScroll={onScroll}
    >
      {(hasOlder.value || all.length > most) && (
        <Button small kind="quiet" onClick={earlier}>
          Show earlier lines
        </Button>
      )}
      {all.slice(-most).map(({ key, event }) => (
        <EventLine key={key} event={event} undone={undone.value.has(event)} />
      ))}
      {!all.length && children}
      {!following && (
        <Button small icon={ArrowDown} class="to-latest floating" onClick={resume}>
          Latest lines
        </Button>
      )}
    </section>
  );
}
