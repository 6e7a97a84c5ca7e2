/** The rules dialog's controls for the sheet's template and for the unit of distance. */
import { ArrowUp, Plus, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scale } from "../../connection";
import type { Widget } from "../../forms/schema";
import { Button, IconButton } from "../../ui/Button";
import { NumberField, SelectField, TextField } from "../../ui/Field";
import { folded, type TemplateField } from "./values";

type Row = TemplateField<number | string>;

const LISTS: Record<string, { noun: string; column?: string; start?: number | string }> = {
  bars: { noun: "bar", column: "Usual most", start: 10 },
  numbers: { noun: "number", column: "Usual value", start: 0 },
  rolls: { noun: "roll", column: "Formula", start: "1d6" },
  texts: { noun: "text" },
};

/** For an edited row, what sheets kept its value under before; null if the row is new. */
const origins = new WeakMap<Row, string | null>();

function edited(row: Row, part: Partial<Row>, rows: Row[]): Row {
  const origin = origins.has(row) ? (origins.get(row) ?? null) : row.key || row.name;
  const next = { ...row, ...part };
  // Sheets keep the values of a renamed field where they were. A new one must not take those.
  const isTaken = (key: string) =>
    rows.some((other) => other !== row && folded(other.key ?? "") === folded(key));
  let key = origin ?? next.name;
  for (let count = 2; origin === null && key && isTaken(key); count++)
    key = `${next.name} ${count}`;
  next.key = folded(key) === folded(next.name) ? "" : key;
  origins.set(next, origin);
  return next;
}

export const TemplateList: Widget = ({ name, schemas, values, change }) => {
  const rows = (values[name] ?? []) as Row[];
  const { noun, column, start } = LISTS[name] ?? { noun: name };
  const { title, description, maxItems = Number.POSITIVE_INFINITY } = schemas[name] ?? {};
  const set = (all: Row[]) => change({ [name]: all });
  const list = useRef<HTMLFieldSetElement>(null);
  const added = useRef(false);
  useEffect(() => {
    if (added.current)
      list.current?.querySelector<HTMLElement>(".free-row:last-of-type input")?.focus();
    added.current = false;
  }, [rows.length]);
  const add = () => {
    added.current = true;
    const row = { name: "", usual: start };
    origins.set(row, null);
    set([...rows, row]);
  };
  return (
    <fieldset ref={list} class="free-template">
      <legend>{title}</legend>
      {description && <small class="soft">{description}</small>}
      {rows.map((row, index) => {
        const edit = (part: Partial<Row>) => set(rows.with(index, edited(row, part, rows)));
        const called = row.name || `${noun} ${index + 1}`;
        return (
          <div key={index} class="free-row">
            <input
              type="text"
              aria-label={`Name of ${noun} ${index + 1}`}
              placeholder="Name"
              required
              maxLength={80}
              value={row.name}
              onInput={(event) => edit({ name: event.currentTarget.value })}
            />
            {column && (
              <input
                {...(typeof start === "number" ? { type: "number" } : { type: "text" })}
                aria-label={`${column} of ${called}`}
                title={column}
                placeholder={column}
                required
                value={row.usual ?? start}
                onInput={({ currentTarget: { value, valueAsNumber } }) =>
                  edit({ usual: Number.isNaN(valueAsNumber) ? value : valueAsNumber })
                }
              />
            )}
            <IconButton
              icon={ArrowUp}
              label={`Move ${called} up`}
              disabled={index === 0}
              onClick={() => set(rows.toSpliced(index - 1, 2, row, rows[index - 1] as Row))}
            />
            <IconButton
              icon={X}
              label={`Remove ${called}`}
              onClick={() => set(rows.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button small icon={Plus} disabled={rows.length >= maxItems} onClick={add}>
        Add a {noun}
      </Button>
    </fieldset>
  );
};

export const ScaleFields: Widget = ({ name, values, change }) => {
  const scale = values[name] as Scale;
  return (
    <>
      <NumberField
        label="One square or hex is"
        required
        min={0.01}
        step="any"
        value={scale.per_square}
        onChange={(per_square) => change({ [name]: { ...scale, per_square } })}
      />
      <TextField
        label="Unit"
        required
        maxLength={20}
        value={scale.unit}
        onChange={(unit) => change({ [name]: { ...scale, unit } })}
      />
      <SelectField
        label="Diagonals of squares"
        value={values.diagonals as string}
        options={[
          ["equal", "Each is one square"],
          ["alternating", "Every second is two"],
        ]}
        onChange={(diagonals) => change({ diagonals })}
      />
    </>
  );
};
