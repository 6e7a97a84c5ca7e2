import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { classes } from "./classes";
import { Problem } from "./Field";

export interface FormProps {
  /** The words on the button that sends it. */
  verb: string;
  danger?: boolean;
  class?: string;
  /** More buttons, at the left of the footer. */
  buttons?: ComponentChildren;
  /** Resolves to the reason why it was not done, or to null. */
  onSubmit(): Promise<string | null>;
  onClose(): void;
  children: ComponentChildren;
}

/** The form in a dialog. It closes when it has been done, and otherwise says why not. */
export function Form({
  verb,
  danger,
  class: extra,
  buttons,
  onSubmit,
  onClose,
  children,
}: FormProps) {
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
    <form class={classes("dialog-form stack", extra)} onSubmit={submit}>
      {children}
      <footer ref={footer} class="buttons">
        {buttons && <div class="row">{buttons}</div>}
        {problem && <Problem>{problem}</Problem>}
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" kind={danger ? "danger" : "primary"} disabled={busy}>
          {verb}
        </Button>
      </footer>
    </form>
  );
}
