import { useRef, useState } from "preact/hooks";
import { fight, running, seek, span, timeline } from "./playback";

/** More ticks than this would be a smear, so the finest kinds are left out first. */
const MOST_TICKS = 120;
const KINDS = [
  ["combat", "combat_end", "round", "turn"],
  ["combat", "combat_end", "round"],
  ["combat"],
];

function Ticks({ first, last }: { first: number; last: number }) {
  const within = (fight.value ?? timeline.value)?.marks ?? [];
  const choices = KINDS.map((kinds) => within.filter(({ kind }) => kinds.includes(kind)));
  return (
    <div class="ticks" aria-hidden>
      {choices
        .find((marks) => marks.length <= MOST_TICKS)
        ?.map(({ seq, kind, fight }) => (
          <i
            key={[seq, kind, fight].join()}
            data-kind={kind}
            style={{ left: `${(100 * (seq - first)) / (last - first || 1)}%` }}
          />
        ))}
    </div>
  );
}

export function Scrubber({ seq, label }: { seq: number; label: string }) {
  const { first, last } = span.value;
  const [dragged, setDragged] = useState<number | null>(null);
  const wanted = useRef<number | null>(null);
  // One request at a time, always for the latest place.
  async function scrub(to: number): Promise<void> {
    const busy = wanted.current !== null;
    running.value = false;
    wanted.current = to;
    setDragged(to);
    if (busy) return;
    for (let asked = -1; asked !== wanted.current; ) {
      asked = wanted.current;
      await seek(asked);
    }
    wanted.current = null;
    setDragged(null);
  }
  return (
    <div class="scrubber">
      <Ticks first={first} last={last} />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={label}
        min={first}
        max={last}
        value={dragged ?? seq}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
