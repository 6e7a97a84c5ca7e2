import type { PoolView } from "../../../connection";
import { classes } from "../../../ui/classes";

const MOST_PIPS = 10;

export function Pips({ left, most }: Pick<PoolView, "left" | "most">) {
  if (most > MOST_PIPS) return <b>{`${left} of ${most}`}</b>;
  return (
    <span class="uses" role="img" aria-label={`${left} of ${most}`}>
      {Array.from({ length: most }, (_, index) => (
        <i key={index} class={classes(index < left && "full")} />
      ))}
    </span>
  );
}
