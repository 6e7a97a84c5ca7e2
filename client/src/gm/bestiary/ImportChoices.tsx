/** How a bestiary's file was read, with the means to have it read otherwise. */
import type { BestiaryPreview } from "../../connection";
import { SelectField } from "../../ui/Field";

export interface Choices {
  abilities?: string;
  encoding?: string;
  /** The numbers of the columns that are left out. */
  without: number[];
}

interface Props {
  preview: BestiaryPreview;
  choices: Choices;
  onChoose(part: Partial<Choices>): void;
}

const ABILITIES = [
  ["scores", "Scores: 14 is +2"],
  ["modifiers", "Modifiers: 3 is +3"],
] as const;

export function ImportGuesses({ preview, choices, onChoose }: Props) {
  if (!preview.abilities && !preview.encoding) return null;
  return (
    <div class="gm-guesses">
      {preview.abilities && (
        <SelectField<string>
          label="Abilities with no sign are"
          options={ABILITIES}
          value={choices.abilities ?? preview.abilities}
          onChange={(abilities) => onChoose({ abilities })}
        />
      )}
      {preview.encoding && (
        <SelectField
          label="The file’s alphabet is"
          options={Object.entries(preview.encodings)}
          value={choices.encoding ?? preview.encoding}
          onChange={(encoding) => onChoose({ encoding })}
        />
      )}
    </div>
  );
}

export function ImportColumns({ preview: { columns }, choices: { without }, onChoose }: Props) {
  const named = [...columns.entries()].filter(([, { heading, example }]) => heading || example);
  if (!named.length) return null;
  const read = named.filter(([index, { read_as }]) => read_as && !without.includes(index));
  const toggle = (index: number, on: boolean) =>
    onChoose({ without: on ? without.filter((other) => other !== index) : [...without, index] });
  return (
    <details open>
      <summary>
        Columns: {read.length} of {named.length} are read
      </summary>
      <table aria-label="Columns">
        <thead>
          <tr>
            <th>Heading</th>
            <th>First value</th>
            <th>Read as</th>
          </tr>
        </thead>
        <tbody>
          {named.map(([index, { heading, example, read_as }]) => (
            <tr key={index}>
              <th scope="row">{heading || `Column ${index + 1}`}</th>
              <td>{example}</td>
              <td>
                {read_as ? (
                  <label>
                    <input
                      type="checkbox"
                      checked={!without.includes(index)}
                      disabled={read_as === "Name"}
                      onChange={(event) => toggle(index, event.currentTarget.checked)}
                    />
                    {read_as}
                  </label>
                ) : (
                  <small>Not read</small>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
