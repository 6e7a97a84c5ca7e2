import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes } from "preact";
import { classes } from "./classes";
import { keyName } from "./keys";

type Attributes = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "label" | "class">;

interface ButtonProps extends Attributes {
  kind?: "primary" | "danger" | "quiet";
  icon?: LucideIcon;
  small?: boolean;
  class?: string;
}

export function Button({ kind, icon: Icon, small, children, class: extra, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", kind, small && "small", extra)} {...rest}>
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Attributes {
  icon: LucideIcon;
  label: string;
  /** Follows the label in the tooltip. */
  detail?: string;
  /** Shown in the tooltip only: `addKey` is what makes a key work. */
  shortcut?: string;
  pressed?: boolean;
  class?: string;
}

export function IconButton(props: IconButtonProps) {
  const { icon: Icon, label, detail, shortcut, pressed, children, class: extra, ...rest } = props;
  const tip = detail ? `${label} ${detail}` : label;
  return (
    <button
      type="button"
      class={classes("icon-button", extra)}
      aria-label={label}
      aria-pressed={pressed}
      title={shortcut ? `${tip} (${keyName(shortcut)})` : tip}
      {...rest}
    >
      <Icon size={18} aria-hidden />
      {children}
    </button>
  );
}
