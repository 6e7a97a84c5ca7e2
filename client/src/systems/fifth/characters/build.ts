/** A character's choices, as `rules/systems/fifth/characters/build.py` reads them. */
import type { BuildPlan, CharacterView, Feature, FifthSheet } from "../../../connection";
import { capital } from "../../../ui/words";
import { TABLES } from "../tables";
import type { Ability } from "../terms";

export interface Gear {
  name: string;
  count?: number;
  equipped?: boolean;
  like?: string;
  bonus?: number;
  feature?: Feature | null;
  used_up?: boolean;
}

export type Scores = Partial<Record<Ability, number>>;

export type Build = {
  class: string;
  level?: number;
  species?: string;
  background?: string;
  abilities?: Scores;
  choices?: Record<string, string[]>;
  gear?: Gear[];
  spells?: string[];
  experience?: number;
  own?: Feature[];
  without?: string[];
  overrides?: Record<string, unknown>;
};

export const sheetOf = ({ creature }: CharacterView) => creature.sheet as FifthSheet;
export const plannedSheet = ({ sheet }: BuildPlan) => sheet as FifthSheet;
export const buildOf = ({ build }: FifthSheet) => build as Build | null;

export const mayLevelUp = ({ level = 1, experience = 0 }: Build) =>
  experience >= (TABLES.experience[level] ?? Infinity);

/** Such as "Dwarf Cleric 3 · Acolyte". */
export function summaryOf(sheet: FifthSheet): string {
  const build = buildOf(sheet);
  if (!build) return `${capital(sheet.size)} ${sheet.type}, level ${sheet.level}`;
  const who = [build.species, build.class, sheet.level].filter(Boolean).join(" ");
  return [who, build.background].filter(Boolean).join(" · ");
}
