/** New records, and what follows from a change to one. */
import { applies, fieldsOf, isNumber, kindsOf, type Schema, type Values } from "./schema";

/** The choices that are offered, in order. */
export function choicesOf(schema: Schema): (string | number)[] {
  const [all, labelled] = [schema.enum, Object.keys(schema["x-labels"] ?? {})];
  if (!all) return labelled;
  return labelled.length ? labelled.flatMap((key) => all.filter((one) => `${one}` === key)) : all;
}

/** A value to start from. A record has what it cannot do without, and each `x-start`. */
export function blank(schema: Schema): unknown {
  if (schema.discriminator) {
    const kinds = kindsOf(schema);
    const [tag = ""] = [...choicesOf(schema), ...kinds.keys()];
    return blankOfKind(schema, `${tag}`);
  }
  if (schema.properties) {
    const filled = fieldsOf(schema).flatMap(([name, field]) => {
      const start = field.items ? undefined : field["x-start"];
      const value = start ?? (schema.required?.includes(name) ? blank(field) : undefined);
      return value === undefined ? [] : [[name, value]];
    });
    return Object.fromEntries(filled);
  }
  if (schema.prefixItems) return schema.prefixItems.map(blank);
  if (schema.enum) return choicesOf(schema)[0];
  if (isNumber(schema)) return Math.max(schema.minimum ?? 0, 0);
  return { string: "", boolean: false, array: [], object: {} }[schema.type ?? ""];
}

export function blankOfKind(union: Schema, tag: string): Values {
  const fields = blank(kindsOf(union).get(tag) ?? {}) as Values;
  return { ...fields, [union.discriminator?.propertyName ?? ""]: tag };
}

/** A change, with the values that its choices set, and without fields that it makes pointless. */
export function withEffects(record: Schema, values: Values, part: Values): Values {
  const whole = { ...part };
  for (const [name, value] of Object.entries(part))
    Object.assign(whole, record.properties?.[name]?.["x-sets"]?.[`${value}`]);
  const next = { ...values, ...whole };
  for (const [name, field] of fieldsOf(record))
    if (applies(field, record, values) && !applies(field, record, next)) whole[name] = undefined;
  return whole;
}
