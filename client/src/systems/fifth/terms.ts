/** The game's fixed lists, and the figures that follow from a sheet. */
import type { FifthSheet } from "../../connection";
import { capital } from "../../ui/words";

export const ABILITY_NAMES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
} as const;
export type Ability = keyof typeof ABILITY_NAMES;
export const ABILITIES = Object.keys(ABILITY_NAMES) as Ability[];

export const skillName = (key: string) => key.split("_").map(capital).join(" ").replace("Of", "of");

export const scoreOf = ({ abilities }: FifthSheet, ability: Ability) =>
  (abilities as Partial<Record<Ability, number>>)[ability] ?? 10;

export const modifierOf = (sheet: FifthSheet, ability: Ability) =>
  Math.floor((scoreOf(sheet, ability) - 10) / 2);

export const proficiencyOf = ({ proficiency, level }: FifthSheet) =>
  proficiency ?? 2 + Math.floor((level - 1) / 4);

export const passivePerception = (sheet: FifthSheet) =>
  10 + (sheet.skills.perception ?? modifierOf(sheet, "wis"));

/** Null for one that casts no spells. */
export function castingOf(sheet: FifthSheet) {
  if (!sheet.casting) return null;
  const { ability = "int", dc, bonus } = sheet.casting;
  const usual = proficiencyOf(sheet) + modifierOf(sheet, ability);
  return { ability, dc: dc ?? 8 + usual, bonus: bonus ?? usual };
}
