import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** "open" or "shut". It outlives the fold, so that the next one is as this was left. */
  state: Signal<string>;
  children: ComponentChildren;
}

export function Fold({ title, state, children }: Props) {
  return (
    <details
      open={state.value === "open"}
      onToggle={(event) => {
        state.value = event.currentTarget.open ? "open" : "shut";
      }}
    >
      <summary>{title}</summary>
      <div class="folded">{children}</div>
    </details>
  );
}
