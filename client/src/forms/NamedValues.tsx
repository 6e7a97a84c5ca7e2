import { Plus } from "lucide-preact";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { capital } from "../ui/words";
import { type BoxProps, suggestionsFor, TextBox } from "./boxes";
import { entryOf, isNumber, labelOf, type Values } from "./schema";
import { blank } from "./values";

/** A map from names that are typed to values, each drawn by `Entry`. An empty one is left out. */
export function NamedValues(props: BoxProps<Values> & { Entry: ComponentType<BoxProps> }) {
  const { schema, onChange, Entry } = props;
  const values = props.value ?? (schema.default as Values | undefined) ?? {};
  const entry = entryOf(schema) ?? {};
  // With labels, those are all the names that it can have.
  const fixed = Object.keys(schema["x-labels"] ?? {});
  const [numbers, offered] = [isNumber(entry), [...fixed, ...suggestionsFor(schema)]];
  // Every number that the system expects has its box from the start.
  const [names, setNames] = useState([
    ...new Set([...(numbers ? offered : []), ...Object.keys(values)]),
  ]);
  const [other, setOther] = useState("");
  const set = (name: string, value: unknown) => {
    const { [name]: _, ...rest } = values;
    onChange(value == null ? rest : { ...values, [name]: value });
  };
  const add = () => {
    const typed = other.trim();
    const name = [...names, ...offered].find((one) => isSame(one, typed)) ?? typed;
    setNames([...new Set([...names, name])]);
    if (entry.enum && !Object.hasOwn(values, name)) set(name, blank(entry));
    setOther("");
  };
  const noun = schema["x-noun"] ?? "name";
  const naming = { title: `Another ${noun}`, "x-suggest": schema["x-suggest"] };
  return (
    <div class="form-whole stack">
      {(schema["x-group"] ?? schema.title) !== schema.title && <b>{schema.title}</b>}
      {names.length > 0 && (
        <div class="fields">
          {names.map((name) => (
            <Entry
              key={name}
              schema={{
                ...entry,
                title: labelOf(schema, name),
                nullable: true,
                ...(numbers && !fixed.length && ZERO),
              }}
              value={Object.hasOwn(values, name) ? values[name] : undefined}
              onChange={(value) => set(name, value)}
            />
          ))}
        </div>
      )}
      <div class="row form-other" hidden={fixed.length > 0}>
        <TextBox
          schema={{ ...schema.propertyNames, ...naming }}
          value={other}
          onChange={(typed) => setOther(typed ?? "")}
        />
        <Button small icon={Plus} disabled={!other.trim()} onClick={add}>
          Add the {noun}
        </Button>
      </div>
    </div>
  );
}

const ZERO = { "x-empty": "0" };

const isSame = (one: string, other: string) =>
  capital(one).toLowerCase() === capital(other).toLowerCase();
