/** A value in a few words, as its schema's `x-fact` asks or as its type suggests. */
import { capital, counted, signed } from "../ui/words";
import {
  applies,
  entryOf,
  fieldsOf,
  isGiven,
  isNumber,
  kindsOf,
  labelOf,
  type Schema,
  type Values,
} from "./schema";

/** Those of a record's fields that have something to say, apart from the named ones. */
export function phrasesOf(record: Schema, values: Values, ...but: string[]): string[] {
  return fieldsOf(record)
    .filter(([name, field]) => !but.includes(name) && applies(field, record, values))
    .flatMap(([name, field]) => phrase(field, values[name] ?? field.default) || []);
}

/** Those of a record in a phrase, where a list or a sheet would run into its neighbours. */
function within(record: Schema, values: Values): string[] {
  return fieldsOf(record).flatMap(([name, field]) => {
    const words = applies(field, record, values) && phrase(field, values[name] ?? field.default);
    if (!words) return [];
    return field.items || field["x-widget"] === "sheet" ? `(${words})` : words;
  });
}

/** Empty where the value is not worth a mention. */
export function phrase(field: Schema, value: unknown): string {
  const { title, "x-fact": fact } = field;
  if (value == null || value === "" || fact === "none" || field["x-widget"] === "hidden") return "";
  if (field["x-widget"] === "sheet") return `${(value as Values).name}`;
  if (field.discriminator) {
    const tag = `${(value as Values)[field.discriminator.propertyName]}`;
    const rest = within(kindsOf(field).get(tag) ?? {}, value as Values);
    return [labelOf(field, tag), ...rest].join(" ");
  }
  if (field.properties) return within(field, value as Values).join(" ");
  if (field.items) {
    const item = { "x-labels": field["x-labels"], "x-fact": "{}", ...field.items };
    const each = (one: unknown) =>
      typeof one === "string" ? labelOf(item, one) : phrase(item, one);
    return (value as unknown[]).map(each).join(", ");
  }
  const entry = entryOf(field);
  if (entry) {
    const words = { ...entry, default: 0, "x-fact": isNumber(entry) ? "{+}" : "{}" };
    const said = Object.entries(value).filter(([, one]) => one);
    return said.map(([name, one]) => `${capital(name)} ${phrase(words, one)}`).join(", ");
  }
  if (typeof value === "boolean") return value ? (fact ?? title ?? "") : "";
  if (field.type === "object") return "";

  // A usual number is still said where there are words for it, unless it is a plain zero.
  const usual = !isGiven(field, value);
  if (usual && (!fact || field.enum || (value === 0 && !/{\+}./.test(fact)))) return "";
  const words = fact ?? `${title}${isNumber(field) ? "" : ":"} {}`;
  return words.replace(/\{\+?}/, (mark) =>
    mark === "{+}" ? signed(value as number) : plain(field, value),
  );
}

function plain(field: Schema, value: unknown): string {
  const { "x-noun": noun, "x-unit": unit } = field;
  if (field.enum) return labelOf(field, value);
  if (noun && typeof value === "number") return counted(value, noun);
  const text = [value].flat().join("/");
  return unit ? `${text} ${unit}` : field["x-suggest"] ? capital(text) : text;
}
