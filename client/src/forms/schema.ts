/** The part of JSON Schema that sheets and options use. `rules/state/forms.py` explains the `x-` keys. */
import type { ComponentType } from "preact";
import { capital } from "../ui/words";

export interface Schema {
  title?: string;
  description?: string;
  type?: string;
  default?: unknown;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  items?: Schema | false;
  maxItems?: number;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  anyOf?: Schema[];
  discriminator?: { propertyName: string };
  $ref?: string;
  $defs?: Record<string, Schema>;
  /** It may be null. `expanded` says so here, in place of a union with null. */
  nullable?: boolean;
  "x-group"?: string;
  "x-order"?: number;
  "x-unit"?: string;
  "x-empty"?: string;
  "x-labels"?: Record<string, string>;
  "x-suggest"?: "checks" | "saves" | "conditions" | "damage_types";
  "x-parts"?: string[];
  "x-noun"?: string;
  "x-start"?: unknown;
  "x-sets"?: Record<string, Values>;
  "x-when"?: Record<string, unknown[] | boolean>;
  "x-widget"?: string;
  "x-fact"?: string;
  "x-rule"?: string;
}

/** A sheet, the options, or one entry of a list. A field that is left out has its default. */
export type Values = Record<string, unknown>;

/** A control for one field, which may also read and change that field's neighbours. */
export type Widget = ComponentType<{
  name: string;
  /** The schema of each field of the record. */
  schemas: Record<string, Schema>;
  values: Values;
  /** A field set to `undefined` goes back to its default. */
  change(part: Values): void;
}>;

/** The schema with each `$ref` followed, and each record's fields titled and in their order. */
export function expanded(root: Schema): Schema {
  const known = new Map<string, Schema>();
  function named(ref: string): Schema {
    if (!known.has(ref)) {
      // A class's name and docstring are for programmers.
      const { title, description, ...own } = root.$defs?.[ref.split("/").pop() ?? ""] ?? {};
      const record: Schema = { type: own.type, required: own.required };
      if (own.properties) record.properties = {};
      known.set(ref, record); // Before its fields, one of which may lead back to it.
      if (record.properties) Object.assign(record.properties, expand(own).properties);
      else Object.assign(record, expand(own));
    }
    return known.get(ref) as Schema;
  }
  function expand({ $ref, $defs, anyOf, ...own }: Schema): Schema {
    if ($ref) return { ...named($ref), ...own };
    if (anyOf) {
      const kinds = anyOf.filter(({ type }) => type !== "null").map(expand);
      const nullable = kinds.length < anyOf.length;
      return { ...(own.discriminator ? { anyOf: kinds } : kinds[0]), ...own, nullable };
    }
    if (own.items) own.items = expand(own.items);
    if (typeof own.additionalProperties === "object")
      own.additionalProperties = expand(own.additionalProperties);
    if (own.properties) {
      const fields = Object.entries(own.properties)
        .map(([name, field]) => [name, { title: capital(name), ...expand(field) }] as const)
        .sort(([, a], [, b]) => (a["x-order"] ?? 50) - (b["x-order"] ?? 50));
      own.properties = Object.fromEntries(fields);
    }
    return own;
  }
  return expand(root);
}

export const fieldsOf = (record: Schema) => Object.entries(record.properties ?? {});

export const isNumber = ({ type }: Schema) => type === "integer" || type === "number";

export const isRecord = ({ properties, discriminator }: Schema) => !!(properties || discriminator);

/** The schema of a map's values, if it is a map. */
export const entryOf = ({ additionalProperties: entry }: Schema) =>
  typeof entry === "object" ? entry : undefined;

export function labelOf(schema: Schema, choice: unknown): string {
  const labels = schema["x-labels"] ?? {};
  return Object.hasOwn(labels, String(choice)) ? `${labels[String(choice)]}` : capital(`${choice}`);
}

/** The kinds of a tagged union by their tags, each without the tag's own field. */
export function kindsOf({ anyOf = [], discriminator }: Schema): Map<string, Schema> {
  return new Map(
    anyOf.map((kind) => {
      const { [discriminator?.propertyName ?? ""]: tag, ...properties } = kind.properties ?? {};
      return [String(tag?.enum?.[0]), { ...kind, properties }];
    }),
  );
}

/** Whether the value says more than leaving the field out would. */
export const isGiven = (field: Schema, value: unknown) =>
  value != null && value !== "" && JSON.stringify(value) !== JSON.stringify(field.default);

/** Whether a field's neighbours are as its `x-when` asks. */
export function applies(field: Schema, record: Schema, values: Values): boolean {
  return Object.entries(field["x-when"] ?? {}).every(([name, wanted]) => {
    const value = values[name] ?? record.properties?.[name]?.default;
    return typeof wanted === "boolean" ? wanted === (value != null) : wanted.includes(value);
  });
}

export const limitsOf = (schema?: Schema) => ({
  min: schema?.minimum,
  max: schema?.maximum,
  step: schema?.multipleOf ?? (schema?.type === "number" ? "any" : 1),
});
