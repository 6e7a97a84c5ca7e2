import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Field, Problem } from "../../ui/Field";
import { previewOf, showPreview } from "./ImportDialog";

/** Selects the line that a message names, as "Line 4: …" does. */
function selectLine(box: HTMLTextAreaElement, message: string): void {
  const number = Number(/^Line (\d+)/.exec(message)?.[1] ?? 0);
  const lines = box.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  box.focus();
  if (number) box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
}

/** It stays open under the preview, so that the text can be corrected and tried again. */
function PasteDialog({ outline, onClose }: { outline: string; onClose(): void }) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const busy = useRef(false);
  const box = useRef<HTMLTextAreaElement>(null);

  async function preview(): Promise<void> {
    const file = new File([text], "the pasted text");
    const answer = await previewOf(file);
    setProblem(typeof answer === "string" ? answer : "");
    if (typeof answer === "string") return void (box.current && selectLine(box.current, answer));
    if (await showPreview(file, answer)) onClose();
  }

  function startFromOutline(): void {
    setText(outline);
    box.current?.focus();
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    preview().finally(() => {
      busy.current = false;
    });
  }

  return (
    <Dialog title="Paste or write a stat block" wide onClose={onClose}>
      <form class="dialog-form stack" onSubmit={submit}>
        <Field
          label="Stat block"
          hint="From a PDF, a web page or Markdown, starting at its name. Several may follow one another."
        >
          <textarea
            ref={box}
            rows={14}
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <footer class="buttons">
          <div class="row">
            <Button small disabled={!!text.trim()} onClick={startFromOutline}>
              Start from an example
            </Button>
          </div>
          {problem && <Problem>{problem}</Problem>}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" kind="primary" disabled={!text.trim()}>
            Preview
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

export function pasteStatBlock(outline: string): void {
  openDialog((close) => <PasteDialog outline={outline} onClose={close} />);
}
