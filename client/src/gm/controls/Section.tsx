import type { ComponentChildren } from "preact";

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="gm-section stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}
