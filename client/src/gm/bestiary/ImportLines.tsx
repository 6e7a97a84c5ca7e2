/** Printed text, with what became of each of its lines. */
import type { LineRead } from "../../connection";

const MARKS = {
  understood: "Understood",
  partly: "Partly judged",
  gm: "Left to the GM",
  unread: "Not read",
};

export function ImportLines({ lines }: { lines: LineRead[] }) {
  if (!lines.length) return null;
  const understood = lines.filter(({ mark }) => mark === "understood").length;
  return (
    <details open>
      <summary>
        Lines: {understood} of {lines.length} are understood in full
      </summary>
      <ol class="gm-lines" aria-label="Lines">
        {lines.map(({ number, text, mark }, index) => (
          <li key={number} value={number} data-mark={mark}>
            {mark !== lines[index - 1]?.mark && <small>{MARKS[mark]}</small>}
            {text}
          </li>
        ))}
      </ol>
    </details>
  );
}
