import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { Dialog, openDialog } from "./Dialog";
import { Problem } from "./Field";
import "./styles/form-dialog.css";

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
      <form class="form-dialog stack" onSubmit={submit}>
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

/** Asks first, for the few things that are costly to do by mistake. */
export function confirmed(verb: string, outcome: string, run: FormDialogProps["onSubmit"]): void {
  openDialog((close) => (
    <FormDialog title={`${verb}?`} verb={verb} danger onSubmit={run} onClose={close}>
      <p>{outcome}</p>
    </FormDialog>
  ));
}
