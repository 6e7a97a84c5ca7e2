import "./pips.css";

/** A diamond for each Action. Those past `left` are hollow. */
export function Pips({ count, left = count }: { count: number; left?: number }) {
  return (
    <span class="pips" aria-hidden>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} data-spent={index >= left} />
      ))}
    </span>
  );
}
