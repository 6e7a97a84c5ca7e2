import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children?: ComponentChildren;
}

export function Empty({ icon: Icon, title, children }: EmptyProps) {
  return (
    <div class="empty-state">
      <Icon size={28} aria-hidden />
      <strong>{title}</strong>
      <div>{children}</div>
    </div>
  );
}
