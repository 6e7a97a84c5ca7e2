/** Small controls that several of the GM's panels share. */
import type { Signal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Field, Problem } from "../ui/Field";
import { sending } from "./requests";

export const PICTURES = "image/png,image/jpeg,image/webp,image/gif,image/avif";

/** The `value` and `onChange` of a control that a signal holds. */
export function bound<T>(held: Signal<T>) {
  return {
    value: held.value,
    onChange(value: T) {
      held.value = value;
    },
  };
}

type FileButtonProps = ComponentProps<typeof Button> & {
  accept?: string;
  onFile(file: File): void;
};

export function FileButton({ accept, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget: box }) => {
          const file = box.files?.[0];
          box.value = ""; // So that the same file, mended, can be chosen again.
          if (file) onFile(file);
        }}
      />
    </>
  );
}

export function Progress() {
  if (!sending.value) return null;
  const { name, sent } = sending.value;
  return (
    <label class="gm-progress">
      {sent < 1 ? `Sending ${name}…` : `Reading ${name}…`}
      <progress key={sent < 1} value={sent < 1 ? sent : undefined} />
    </label>
  );
}

export function DownloadLink({ href, children }: { href: string; children: ComponentChildren }) {
  return (
    <a class="button small" href={href} download>
      <Download size={16} aria-hidden />
      {children}
    </a>
  );
}

export function Hint({ children }: { children: ComponentChildren }) {
  return <p class="gm-hint">{children}</p>;
}

export function Warnings({ warnings }: { warnings: readonly string[] }) {
  if (!warnings.length) return null;
  return (
    <ul class="gm-warnings" aria-label="Warnings">
      {warnings.map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="gm-section stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

interface EntryProps {
  label: string;
  value: string | number | null | undefined;
  onEnter(typed: string): unknown;
  /** Leaves out the visible label, where the row already says what this is. */
  bare?: boolean;
  numeric?: boolean;
  hint?: string;
  suggestions?: readonly string[];
}

/** A box that is sent on Enter or on leaving it. Until then, nothing at the table disturbs it. */
export function Entry({ label, value, onEnter, bare, numeric, hint, suggestions }: EntryProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const list = useId();
  const enter = async (text: string) => {
    if (text.trim()) await onEnter(text.trim());
    setTyped((now) => (now === text ? null : now));
  };
  const input = (
    <input
      type={numeric ? "number" : "text"}
      maxLength={80}
      aria-label={bare ? label : undefined}
      list={suggestions && list}
      value={typed ?? value ?? ""}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyped(event.currentTarget.value)}
      // A number box also sends `change` on each press of an arrow, so only leaving it counts.
      onBlur={() => typed !== null && enter(typed)}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
    />
  );
  if (bare) return input;
  return (
    <Field label={label} hint={hint}>
      {input}
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      )}
    </Field>
  );
}

interface FormDialogProps {
  title: string;
  /** The words on the button that sends it. */
  verb: string;
  wide?: boolean;
  danger?: boolean;
  /** Resolves to the reason why it was not done, or to null. */
  onSubmit(): Promise<string | null>;
  onClose(): void;
  children: ComponentChildren;
}

export function FormDialog(props: FormDialogProps) {
  const { title, verb, wide, danger, onSubmit, onClose, children } = props;
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const footer = useRef<HTMLElement>(null);
  useEffect(() => {
    if (problem) footer.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);
  const submit = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    const reason = await onSubmit();
    setBusy(false);
    if (reason) setProblem(reason);
    else onClose();
  };
  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <form class="gm-form stack" onSubmit={submit}>
        {children}
        <footer ref={footer} class="buttons">
          {problem && <Problem>{problem}</Problem>}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" kind={danger ? "danger" : "primary"} disabled={busy}>
            {verb}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

/** Asks first, for the few things that undo cannot take back. */
export function confirmed(verb: string, outcome: string, run: FormDialogProps["onSubmit"]): void {
  openDialog((close) => (
    <FormDialog title={`${verb}?`} verb={verb} danger onSubmit={run} onClose={close}>
      <p>{outcome}</p>
    </FormDialog>
  ));
}
