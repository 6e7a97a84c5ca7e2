import { Dialog, openDialog } from "./Dialog";
import { Form, type FormProps } from "./Form";

export function FormDialog({
  title,
  wide,
  ...form
}: FormProps & { title: string; wide?: boolean }) {
  return (
    <Dialog title={title} wide={wide} onClose={form.onClose}>
      <Form {...form} />
    </Dialog>
  );
}

/** Asks first, for the few things that are costly to do by mistake. */
export function confirmed(verb: string, outcome: string, run: FormProps["onSubmit"]): void {
  openDialog((close) => (
    <FormDialog title={`${verb}?`} verb={verb} danger onSubmit={run} onClose={close}>
      <p>{outcome}</p>
    </FormDialog>
  ));
}
