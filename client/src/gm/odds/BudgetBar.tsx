import type { Budget } from "../../connection";
import { listed } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { Section } from "../controls/Section";
import { thousands } from "./Chance";

/** The system's own rule of thumb, which knows nothing of the map. */
export function BudgetBar({ budget: { unit, spent, grades, uncounted } }: { budget: Budget }) {
  const all = Object.entries(grades);
  const within = all.find(([, most]) => spent <= most)?.[0];
  const verdict = within ? `within the ${within} budget` : `over the ${all.at(-1)?.[0]} budget`;
  return (
    <Section title={`${unit} budget`}>
      <p>
        The monsters are worth{" "}
        <strong>
          {thousands(spent)} {unit}
        </strong>
        : {verdict}.
      </p>
      <ul class="odds-grades">
        {all.map(([name, most]) => (
          <li key={name} aria-current={name === within}>
            {name} <strong>{thousands(most)}</strong>
          </li>
        ))}
      </ul>
      {uncounted.length > 0 && (
        <Hint>
          It leaves out allied monsters, and enemies with no {unit}: {listed(uncounted)}.
        </Hint>
      )}
    </Section>
  );
}
