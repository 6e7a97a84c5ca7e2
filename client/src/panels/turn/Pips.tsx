import "./pips.css";

interface Props {
  count: number;
  left?: number;
  /** Whether a Bonus Action is still to be had. Without it, none is drawn. */
  bonus?: boolean | null;
}

/** A diamond for each Action, and a disc for a Bonus Action. Those that are spent are hollow. */
export function Pips({ count, left = count, bonus }: Props) {
  return (
    <span class="pips" aria-hidden>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} data-spent={index >= left} />
      ))}
      {bonus != null && <i data-bonus data-spent={!bonus} />}
    </span>
  );
}
