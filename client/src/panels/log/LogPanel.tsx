import { effect, signal } from "@preact/signals";
import { ScrollText } from "lucide-preact";
import { useState } from "preact/hooks";
import { onFrame } from "../../connection";
import { Empty } from "../../ui/Empty";
import { Segments } from "../../ui/Segments";
import { openTab } from "../../ui/slots";
import { Composer } from "./Composer";
import { Lines } from "./Lines";
import { typeInBox } from "./writing";

const TALK = ["chat", "roll", "handout"];
const FILTERS = [
  ["all", "Everything"],
  ["talk", "Chat and dice"],
] as const;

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
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys from the controls in it
    <div class="log-panel" onKeyDown={typeInBox}>
      <Segments<string> label="Show" value={filter} options={FILTERS} onChange={setFilter} />
      <Lines label="What has happened" keep={({ type }) => filter === "all" || TALK.includes(type)}>
        <Empty icon={ScrollText} title="Nothing yet">
          Every move and roll is told here. Say hello below.
        </Empty>
      </Lines>
      <Composer />
    </div>
  );
}
