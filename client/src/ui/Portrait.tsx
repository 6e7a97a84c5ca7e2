interface PortraitProps {
  name: string;
  side: string;
  src?: string | null;
  size?: "small" | "medium" | "large";
}

/** Decoration: put the creature's name beside it. With no picture it shows the first letter. */
export function Portrait({ name, side, src, size = "medium" }: PortraitProps) {
  return (
    <span
      class={`portrait ${size}`}
      data-side={side}
      data-letter={src ? undefined : [...name][0]}
      aria-hidden
    >
      {src && <img src={src} alt="" draggable={false} />}
    </span>
  );
}
