import { effect, signal } from "@preact/signals";
import { ScrollText, Search } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type EventView, onFrame } from "../../connection";
import { IconButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Segments } from "../../ui/Segments";
import { openTab } from "../../ui/slots";
import { Composer } from "./Composer";
import { Found } from "./Found";
import { Lines } from "./Lines";
import { typeInBox } from "./writing";

const FILTERS = [
  ["all", "All"],
  ["talk", "Talk"],
  ["rolls", "Rolls"],
] as const;
const KEEPS: Record<string, (event: EventView) => boolean> = {
  talk: ({ type }) => type === "chat",
  rolls: ({ roll, speech }) => Boolean(roll ?? speech?.rolls),
};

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
  const [words, setWords] = useState<string | null>(null);
  const only = filter === "all" ? undefined : filter;
  const searching = words !== null;
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus(), [searching]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys from the controls in it
    <div class="log-panel" onKeyDown={typeInBox}>
      <div class="composer-row">
        <Segments<string> label="Show" value={filter} options={FILTERS} onChange={setFilter} />
        <IconButton
          icon={Search}
          label="Search the log"
          pressed={searching}
          onClick={() => setWords(searching ? null : "")}
        />
      </div>
      {searching && (
        <input
          ref={box}
          type="search"
          aria-label="Words to find"
          placeholder="Words to find"
          maxLength={200}
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      )}
      {words?.trim() ? (
        <Found key={`${filter} ${words}`} words={words} only={only} />
      ) : (
        <Lines label="What has happened" keep={KEEPS[filter] ?? (() => true)}>
          <Empty icon={ScrollText} title="Nothing yet">
            Every move and roll is told here. Say hello below.
          </Empty>
        </Lines>
      )}
      <Composer />
    </div>
  );
}
