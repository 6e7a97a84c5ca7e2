/** The controls for single values, rows of numbers and lists of words. */
import { useId, useState } from "preact/hooks";
import { manifest } from "../connection";
import { NumberField, SelectField, TextField, Toggle, Toggles } from "../ui/Field";
import { capital } from "../ui/words";
import { isNumber, labelOf, limitsOf, type Schema } from "./schema";
import { choicesOf } from "./values";

export interface BoxProps<T = unknown> {
  schema: Schema;
  value: T | null | undefined;
  /** It cannot be left empty. */
  needed?: boolean;
  /** Its path from the record that holds it, by which a refusal marks it. */
  place?: string;
  onChange(value: T | null | undefined): void;
}

const labelled = ({ schema, place }: Pick<BoxProps, "schema" | "place">) => ({
  label: `${schema.title}${schema["x-unit"] ? ` (${schema["x-unit"]})` : ""}`,
  hint: schema.description,
  place,
});

/** The names that the system offers for a field. */
export function suggestionsFor({ "x-suggest": list }: Schema): string[] {
  if (list !== "conditions") return (list && manifest.value?.[list]) ?? [];
  return manifest.value?.conditions.flatMap(({ name, givable }) => (givable ? name : [])) ?? [];
}

export function NumberBox(props: BoxProps<number>) {
  const { schema, value, needed, place, onChange } = props;
  const { max, ...limits } = limitsOf(schema);
  return (
    <NumberField
      {...labelled(props)}
      {...limits}
      // The server's sentence is better than the browser's, where it can mark the box.
      max={needed || place === undefined ? max : undefined}
      required={needed}
      placeholder={schema["x-empty"] ?? `${schema.default ?? ""}`}
      value={value ?? null}
      onChange={(typed) => onChange(typed ?? (needed ? null : undefined))}
    />
  );
}

export function TextBox(props: BoxProps<string>) {
  const { schema, value, needed, onChange } = props;
  const [list, offered] = [useId(), suggestionsFor(schema)];
  return (
    <>
      <TextField
        {...labelled(props)}
        required={needed && !!schema.minLength}
        maxLength={schema.maxLength}
        list={offered.length ? list : undefined}
        placeholder={schema["x-empty"] ?? `${schema.default ?? ""}`}
        value={value ?? ""}
        onChange={(typed) => onChange(typed || (needed ? "" : undefined))}
      />
      <datalist id={list}>
        {offered.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

export function ChoiceBox(props: BoxProps<string | number>) {
  const { schema, onChange } = props;
  const value = props.value ?? (schema.default as string | number | null | undefined);
  const all = [...new Set([...choicesOf(schema), ...(value == null ? [] : [value])])];
  const none = schema.nullable ? [["", schema["x-empty"] ?? "None"] as const] : [];
  return (
    <SelectField
      {...labelled(props)}
      value={`${value ?? ""}`}
      options={[...none, ...all.map((one) => [`${one}`, labelOf(schema, one)] as const)]}
      onChange={(chosen) => onChange(all.find((one) => `${one}` === chosen))}
    />
  );
}

export function ToggleBox(props: BoxProps<boolean>) {
  const { schema, value, onChange } = props;
  return <Toggle {...labelled(props)} value={!!(value ?? schema.default)} onChange={onChange} />;
}

/** A fixed number of numbers. One that may be left out is wholly empty or wholly filled. */
export function RowOfNumbers({ schema, value, place, onChange }: BoxProps<(number | null)[]>) {
  const parts = schema.prefixItems ?? [];
  const row = value ?? (schema.default as number[] | null) ?? parts.map(() => null);
  const isEmpty = (numbers: (number | null)[]) =>
    !!schema.nullable && numbers.every((one) => one === null);
  const boxes = parts.map((part, index) => (
    <NumberBox
      key={index}
      schema={{
        ...part,
        title: capital(schema["x-parts"]?.[index] ?? `${schema.title} ${index + 1}`),
        "x-unit": schema["x-unit"],
      }}
      needed={!isEmpty(row)}
      place={`${place}[${index}]`}
      value={row[index]}
      onChange={(typed) => {
        const next = row.with(index, typed ?? null);
        onChange(isEmpty(next) ? undefined : next);
      }}
    />
  ));
  if (!schema.description) return <>{boxes}</>;
  return (
    <fieldset class="form-whole">
      <legend>
        {schema.title} <small>{schema.description}</small>
      </legend>
      <div class="form-parts">{boxes}</div>
    </fieldset>
  );
}

/** A tick for each of the known words, or else one box with commas. */
export function Words(props: BoxProps<unknown[]>) {
  const { schema, onChange } = props;
  const item = { ...(schema.items || {}), "x-labels": schema["x-labels"] };
  const words = props.value ?? (schema.default as unknown[] | undefined) ?? [];
  const [typed, setTyped] = useState(words.join(", "));
  const known = choicesOf(item);
  if (known.length) {
    const options = known.map((word) => [word, labelOf(item, word)] as const);
    return <Toggles options={options} value={words} onChange={onChange} />;
  }
  const read = (text: string) => {
    setTyped(text);
    const given = text.split(",").flatMap((word) => word.trim() || []);
    onChange(isNumber(item) ? given.map(Number) : given);
  };
  return <TextField {...labelled(props)} placeholder="with commas" value={typed} onChange={read} />;
}
