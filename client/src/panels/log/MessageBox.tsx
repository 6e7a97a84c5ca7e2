import { SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusBoard } from "../../board";
import { IconButton } from "../../ui/Button";
import { Problem } from "../../ui/Field";
import { discard, post } from "./outbox";
import type { Misread, Talk } from "./reading";
import { UnsentLines } from "./UnsentLines";
import { draft, setDraft, wantsFocus } from "./writing";

interface MessageBoxProps {
  placeholder: string;
  commandFor(text: string): Talk | Misread;
}

/** A line that is refused stays in the box or comes back to it, with the reason. */
export function MessageBox({ placeholder, commandFor }: MessageBoxProps) {
  const [problem, setProblem] = useState<string | null>(null);
  const box = useRef<HTMLInputElement>(null);
  const readNow = useRef(commandFor);
  readNow.current = commandFor;
  useLayoutEffect(() => {
    if (wantsFocus.peek()) box.current?.focus();
    wantsFocus.value = false;
  }, [wantsFocus.value]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    box.current?.focus();
    const text = draft.peek().trim();
    if (!text) return;
    const command = commandFor(text);
    setProblem("problem" in command ? command.problem : null);
    if ("problem" in command) return;
    setDraft("");
    const refused = await post(text, command);
    // It stays listed if the box is in use, or would now send it to other people.
    const readsAlike = JSON.stringify(readNow.current(text)) === JSON.stringify(command);
    if (!refused || draft.peek() || !readsAlike) return;
    discard(refused);
    draft.value = text;
    setProblem(refused.problem ?? null);
  }
  return (
    <>
      <UnsentLines />
      {problem && <Problem>{problem}</Problem>}
      <form class="composer-row" onSubmit={submit}>
        <input
          ref={box}
          id="chat"
          aria-label="Message"
          placeholder={placeholder}
          autocomplete="off"
          maxLength={4000}
          value={draft.value}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Escape" && focusBoard()}
        />
        <IconButton icon={SendHorizontal} label="Send" type="submit" />
      </form>
    </>
  );
}
