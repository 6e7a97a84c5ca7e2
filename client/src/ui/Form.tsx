import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { classes } from "./classes";
import { Problem } from "./Field";
import { FaultyPlace, type Reason } from "./faults";

export interface FormProps {
  /** The words on the button that sends it. */
  verb: string;
  danger?: boolean;
  /** There is nothing to send yet. */
  disabled?: boolean;
  class?: string;
  /** More buttons, at the left of the footer. */
  buttons?: ComponentChildren;
  /** Resolves to the reason why it was not done, or to null. */
  onSubmit(): Promise<Reason | null>;
  onClose(): void;
  children: ComponentChildren;
}

/** The form in a dialog. It closes when it has been done, and otherwise says why not. */
export function Form({
  verb,
  danger,
  disabled,
  class: extra,
  buttons,
  onSubmit,
  onClose,
  children,
}: FormProps) {
  const [problem, setProblem] = useState<Reason | null>(null);
  const [busy, setBusy] = useState(false);
  const footer = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!problem) return;
    const marked = footer.current?.parentElement?.querySelector<HTMLElement>("[aria-invalid=true]");
    marked?.focus();
    (marked ?? footer.current)?.scrollIntoView({ block: marked ? "center" : "nearest" });
  }, [problem]);
  const fault = typeof problem === "string" ? { place: "", message: problem } : problem;
  const mended = ({ target }: Event) => {
    if ((target as Element).matches("[aria-invalid=true]")) setProblem(null);
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    const reason = await onSubmit();
    setBusy(false);
    if (reason) setProblem(reason);
    else onClose();
  };
  return (
    <form class={classes("dialog-form stack", extra)} onSubmit={submit} onInput={mended}>
      <FaultyPlace.Provider value={fault?.place ?? ""}>{children}</FaultyPlace.Provider>
      <footer ref={footer} class="buttons">
        {buttons && <div class="row">{buttons}</div>}
        {fault && <Problem>{fault.message}</Problem>}
        <div class="buttons">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" kind={danger ? "danger" : "primary"} disabled={busy || disabled}>
            {verb}
          </Button>
        </div>
      </footer>
    </form>
  );
}
