/** A creature's values: those on its sheet, over the usual ones of the campaign's template. */
import type { Token } from "../../board";
import { type Aura, type FreeOptions, type FreeSheet, view } from "../../connection";

export interface TemplateField<T> {
  name: string;
  key?: string;
  usual?: T;
}

export interface Entry<T> {
  name: string;
  /** What the sheet keeps it under. */
  key: string;
  value: T;
  /** Undefined where it is not in the template. */
  usual?: T;
}

export interface Bar {
  name: string;
  left: number;
  most: number;
  colour: string;
}

const BAR_COLOURS = ["#6fb1ff", "#f2c14e", "#c792ff", "#5fd4c4", "#ff9ab0", "#f6efe0"];

export const template = () => view.value?.options as FreeOptions;
export const folded = (name: string) => name.trim().toLowerCase().replace(/\s+/g, " ");

/** The template's fields in their order, and then those that only this sheet has. */
function entries<T>(fields: readonly TemplateField<T>[], blank: T, own: Record<string, T> = {}) {
  const kept = new Map(Object.entries(own).map(([key, value]) => [folded(key), { key, value }]));
  const listed = fields.map(({ name, key, usual = blank }): Entry<T> => {
    const found = kept.get(folded(key || name));
    kept.delete(folded(key || name));
    return { name, usual, ...(found ?? { key: key || name, value: usual }) };
  });
  return [...listed, ...[...kept.values()].map((each): Entry<T> => ({ name: each.key, ...each }))];
}

export const numbersOf = (sheet: FreeSheet) => entries(template().numbers, 0, sheet.numbers);
export const mostsOf = (sheet: FreeSheet) => entries(template().bars, 10, sheet.bars);
export const rollsOf = (sheet: FreeSheet) => entries(template().rolls, "", sheet.rolls);
export const textsOf = (sheet: FreeSheet) => entries(template().texts, "", sheet.texts);

const COMPARES = /^[^#]*?\s[<>]=/;

/** What the GM can call for: the template's roll buttons, and its numbers if those can be rolled. */
export function rolls() {
  const { rolls: buttons, numbers, number_roll } = template();
  const formulas = new Map(buttons.map(({ name, usual }) => [name, usual]));
  for (const { name } of number_roll.trim() ? numbers : []) {
    if (!formulas.has(name)) formulas.set(name, number_roll);
  }
  return [...formulas].map(([name, formula]) => ({ name, judgesItself: COMPARES.test(formula) }));
}

/** Every bar, Health first; none where the viewer may not know them. */
export function barsOf({ sheet, health, pools = [] }: Token): Bar[] {
  if (!sheet || health == null) return [];
  const others = mostsOf(sheet as FreeSheet).map(({ name, key, value }, index) => ({
    name,
    left: pools.find((pool) => pool.name === key)?.left ?? value,
    most: value,
    colour: BAR_COLOURS[index % BAR_COLOURS.length] as string,
  }));
  const first = { name: template().health_name, left: health, most: sheet.max_health };
  return [{ ...first, colour: "var(--good)" }, ...others.filter(({ most }) => most > 0)];
}

export const aurasOf = (token: Token) => (token.public?.auras ?? []) as Aura[];
