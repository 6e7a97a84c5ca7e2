import type { ComponentChildren } from "preact";

export function Hint({ children }: { children: ComponentChildren }) {
  return <p class="gm-hint">{children}</p>;
}
