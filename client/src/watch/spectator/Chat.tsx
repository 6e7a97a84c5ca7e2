import { MessagesSquare, ScrollText, SendHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { unplayed } from "../../board";
import { type EventView, hasOlder, live, loadOlder, log, send } from "../../connection";
import { EventLine } from "../../panels/log/EventLine";
import { Button, IconButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Problem } from "../../ui/Field";
import { toast } from "../../ui/toast";

const PAGE = 150;

export const chatIsOn = () => live.value?.view.spectating.chat ?? false;
const isAside = ({ type, kind }: EventView) => type === "chat" && kind === "spectators";

function Lines({
  label,
  keep,
  children: empty,
}: {
  label: string;
  keep(event: EventView): boolean;
  children: ComponentChildren;
}) {
  const [most, setMost] = useState(PAGE);
  const lines = log.value
    .flatMap(({ seq, events }) => events.map((event, index) => ({ key: `${seq}.${index}`, event })))
    .filter(({ event }) => keep(event) && !unplayed.value.has(event));
  const earlier = () => {
    setMost(most + PAGE);
    if (lines.length <= most)
      loadOlder().catch((error) => toast(error.message, { kind: "danger" }));
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="spectator-lines" aria-label={label} tabIndex={0}>
      <div>
        {(hasOlder.value || lines.length > most) && (
          <Button small kind="quiet" onClick={earlier}>
            Show earlier lines
          </Button>
        )}
        {lines.slice(-most).map(({ key, event }) => (
          <EventLine key={key} event={event} />
        ))}
        {!lines.length && empty}
      </div>
    </section>
  );
}

export function Story() {
  return (
    <Lines label="What has happened" keep={(event) => !isAside(event)}>
      <Empty icon={ScrollText} title="Nothing yet">
        Every move and roll will be told here.
      </Empty>
    </Lines>
  );
}

export function Chat() {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    const { ok, message } = await send({ type: "chat", text: text.trim() });
    setProblem(message ?? null);
    if (!ok) setText((typed) => typed || text);
  }
  return (
    <>
      <Lines label="Messages" keep={isAside}>
        <Empty icon={MessagesSquare} title="Nobody has spoken">
          Say hello. Spectators and the GM read this; the players do not.
        </Empty>
      </Lines>
      {problem && <Problem>{problem}</Problem>}
      <form class="composer-row" onSubmit={submit}>
        <input
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          maxLength={4000}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <IconButton icon={SendHorizontal} label="Send" type="submit" />
      </form>
    </>
  );
}
