/** The part of JSON Schema that sheets and options use. `rules/state/forms.py` explains the `x-` keys. */
import type { ComponentType } from "preact";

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
  "x-group"?: string;
  "x-unit"?: string;
  "x-empty"?: string;
  "x-labels"?: Record<string, string>;
  "x-suggest"?: "checks" | "saves" | "conditions" | "damage_types";
  "x-parts"?: string[];
  "x-noun"?: string;
  "x-start"?: unknown;
  "x-when"?: Record<string, unknown[] | boolean>;
  "x-widget"?: string;
  "x-fact"?: "figure" | "none";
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
