/** One option of the rules, as the control that its schema calls for. */
import { useState } from "preact/hooks";
import type { Command } from "../../connection";
import { NumberField, SelectField, TextField, Toggle } from "../../ui/Field";
import { capital, counted } from "../../ui/words";
import { readDeck, writeDeck } from "./deck";

export interface OptionSchema {
  title: string;
  description: string;
  enum?: string[];
  type?: string;
  minimum?: number;
  maximum?: number;
  multipleOf?: number;
  prefixItems?: OptionSchema[];
  "x-group"?: string;
  "x-parts"?: string[];
}

export type Numbers = (number | null)[];
type Value = string | number | boolean | null | string[] | Numbers;
export type Draft = Record<string, Value>;

interface Props<T> {
  schema: OptionSchema;
  value: T;
  onChange(value: T): void;
}

const OPTIONAL_ACTIONS: Command["type"][] = [
  ...(["charge", "overwatch", "dodge", "brace", "grapple", "push", "hide", "search"] as const),
  ...(["take_cover", "drop_prone", "throw", "power", "stabilize", "pivot"] as const),
];
const WORDS: Record<string, string> = {
  d20: "A d20",
  cmd: "Against CMD",
  charge_target: "A charge’s target",
};

export const limitsOf = (schema?: OptionSchema) => ({
  required: true,
  min: schema?.minimum,
  max: schema?.maximum,
  step: schema?.multipleOf ?? (schema?.type === "number" ? "any" : 1),
});

/** The option lists the actions that are left out. A tick is easier to read the other way. */
function ActionsInPlay({ value, onChange }: Omit<Props<string[]>, "schema">) {
  return (
    <fieldset class="gm-whole">
      <legend>Actions in play</legend>
      <div class="gm-ticks">
        {[...new Set([...OPTIONAL_ACTIONS, ...value])].map((action) => (
          <Toggle
            key={action}
            label={capital(action)}
            value={!value.includes(action)}
            onChange={(on) =>
              onChange(on ? value.filter((each) => each !== action) : [...value, action])
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

function Deck({ schema, value, onChange }: Props<number[]>) {
  const [text, setText] = useState(() => writeDeck(value));
  return (
    <TextField
      label={schema.title}
      place=""
      hint={`${counted(value.length, "card")}, written as in “1-13 x4, 20”.`}
      error={value.length ? null : "That cannot be read as a deck."}
      value={text}
      onChange={(typed) => {
        setText(typed);
        onChange(readDeck(typed) ?? []);
      }}
    />
  );
}

function Parts({ schema, value, onChange }: Props<Numbers>) {
  return (
    <fieldset class="gm-whole">
      <legend>
        {schema.title} <small>{schema.description}</small>
      </legend>
      <div class="gm-parts">
        {schema["x-parts"]?.map((part, index) => (
          <NumberField
            key={part}
            label={capital(part)}
            place={`[${index}]`}
            {...limitsOf(schema.prefixItems?.[index])}
            value={value[index] ?? null}
            onChange={(number) => onChange(value.with(index, number))}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function OptionField({ name, value, ...rest }: Props<Value> & { name: string }) {
  const { schema, onChange } = rest;
  const own = { label: schema.title, hint: schema.description, place: "", onChange };
  if (name === "disabled") return <ActionsInPlay onChange={onChange} value={value as string[]} />;
  if (name === "deck") return <Deck {...rest} value={value as number[]} />;
  if (Array.isArray(value)) return <Parts {...rest} value={value as Numbers} />;
  if (typeof value === "boolean") return <Toggle {...own} value={value} />;
  if (typeof value !== "string")
    return <NumberField {...own} {...limitsOf(schema)} value={value} />;
  const options = (schema.enum ?? []).map((each) => [each, WORDS[each] ?? capital(each)] as const);
  return <SelectField {...own} options={options} value={value} />;
}
