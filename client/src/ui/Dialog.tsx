import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { classes } from "./classes";

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. Put its buttons in a `<footer class="buttons">`. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    const first = dialog?.querySelector<HTMLElement>("[data-first], input, select, textarea");
    // A box far down a long page would open it at the end.
    const isInView = first && first.getBoundingClientRect().bottom < innerHeight - 8;
    if (isInView || first?.matches("[data-first]")) first?.focus();
    return () => dialog?.close(); // Closing is what gives the focus back.
  }, []);
  return (
    <dialog
      ref={element}
      class={classes("dialog", wide && "wide")}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A dismissed file picker sends a `cancel` of its own, which bubbles.
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <header class="title-bar">
        <h2 id={heading}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

type Render = (close: () => void) => ComponentChildren;
const opened = signal<{ id: number; render: Render }[]>([]);
let count = 0;

/** Shows a dialog from outside any component: `openDialog((close) => <Dialog onClose={close} …>)`. */
export function openDialog(render: Render): void {
  opened.value = [...opened.value, { id: ++count, render }];
}

function Opened({ id, render }: { id: number; render: Render }) {
  return (
    <>
      {render(() => {
        opened.value = opened.value.filter((other) => other.id !== id);
      })}
    </>
  );
}

export function Dialogs() {
  return (
    <>
      {opened.value.map((each) => (
        <Opened key={each.id} {...each} />
      ))}
    </>
  );
}
