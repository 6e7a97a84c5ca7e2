/** What a sheet of the campaign's system comes to, for lists and cards. */
import { computed } from "@preact/signals";
import { type BaseSheet, manifest } from "../../connection";
import { expanded, fieldsOf, isNumber, isRecord, type Values } from "../../forms/schema";
import { blank } from "../../forms/values";
import { systemClient } from "../../systems";

export const sheetSchema = computed(() => expanded(manifest.value?.sheet ?? {}));

/** The fields that say who it is, which a card and a form put first. */
export const IDENTITY = ["name", "alias", "size", "portrait"];
const SPEEDS = ["speed", "fly_speed", "swim_speed"];

export const blankSheet = () =>
  ({
    name: "",
    ...(blank(sheetSchema.value) as Values),
    ...systemClient.value?.newSheet,
  }) as BaseSheet;

/** The numbers that a card shows large: all that have no other words, but for a usual zero. */
export function figures(sheet: Values) {
  return fieldsOf(sheetSchema.value)
    .filter(([, field]) => isNumber(field) && (field["x-fact"] ?? "figure") === "figure")
    .map(([name, field]) => ({ name, field, value: sheet[name] ?? field.default }))
    .filter(({ name, value }) => value != null && (value || !SPEEDS.includes(name)));
}

/** The system's own figures in words, such as "AC 15". */
export const figuresOf = (sheet?: BaseSheet | null) =>
  (sheet ? figures(sheet) : [])
    .filter(({ name }) => !SPEEDS.includes(name))
    .map(({ field, value }) => `${field.title} ${value}`);

/** Each entry of each of its lists of records, such as weapons. */
export function entries(sheet: Values) {
  return fieldsOf(sheetSchema.value).flatMap(([list, field]) => {
    const { items } = field;
    if (!items || !isRecord(items) || field["x-fact"] === "none") return [];
    const all = (sheet[list] ?? field.default ?? []) as Values[];
    return all.map((values) => ({
      list,
      schema: { ...items, "x-labels": field["x-labels"] },
      values,
    }));
  });
}

export const entryNames = (sheet?: BaseSheet | null) =>
  (sheet ? entries(sheet) : []).flatMap(({ values }) => (values.name ? `${values.name}` : []));
