import { SendHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { focusBoard } from "../../board";
import { type AnyCommand, send } from "../../connection";
import { IconButton } from "../../ui/Button";
import { Problem } from "../../ui/Field";

interface MessageBoxProps {
  placeholder: string;
  commandFor(text: string): AnyCommand;
}

/** A message that is refused comes back into the box, with the reason. */
export function MessageBox({ placeholder, commandFor }: MessageBoxProps) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    const { ok, message } = await send(commandFor(text.trim()));
    setProblem(message ?? null);
    if (!ok) setText((typed) => typed || text);
  }
  return (
    <>
      {problem && <Problem>{problem}</Problem>}
      <form class="composer-row" onSubmit={submit}>
        <input
          id="chat"
          aria-label="Message"
          placeholder={placeholder}
          autocomplete="off"
          maxLength={4000}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Escape" && focusBoard()}
        />
        <IconButton icon={SendHorizontal} label="Send" type="submit" />
      </form>
    </>
  );
}
