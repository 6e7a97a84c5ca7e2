/** A character's choices, as `rules/systems/fifth/characters/build.py` reads them. */
import type {
  BuildPlan,
  BuildQuestion,
  CharacterView,
  Feature,
  FifthSheet,
} from "../../../connection";
import { capital } from "../../../ui/words";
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

export interface Build {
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
}

/** The experience that each level takes, from the first. */
export const EXPERIENCE = [
  0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000, 120000, 140000, 165000,
  195000, 225000, 265000, 305000, 355000,
];
export const LEVELS = EXPERIENCE.map((_, at) => [`${at + 1}`, `${at + 1}`] as const);

/** The questions whose answers are at the top of a build, and not among its `choices`. */
export const ORIGINS = ["class", "species", "background"];

export const sheetOf = ({ creature }: CharacterView) => creature.sheet as FifthSheet;
export const plannedSheet = ({ sheet }: BuildPlan) => sheet as FifthSheet;
export const buildOf = ({ build }: FifthSheet) => build as Build | null;

export const isOpen = ({ chosen, count }: BuildQuestion) => chosen.length < count;

export const mayLevelUp = ({ level = 1, experience = 0 }: Build) =>
  experience >= (EXPERIENCE[level] ?? Infinity);

export function withAnswer(build: Build, id: string, names: string[]): Build {
  if (ORIGINS.includes(id)) return { ...build, [id]: names[0] };
  return { ...build, choices: { ...build.choices, [id]: names } };
}

/** Such as "Dwarf Cleric 3 · Acolyte". */
export function summaryOf(sheet: FifthSheet): string {
  const build = buildOf(sheet);
  if (!build) return `${capital(sheet.size)} ${sheet.type}, level ${sheet.level}`;
  const who = [build.species, build.class, sheet.level].filter(Boolean).join(" ");
  return [who, build.background].filter(Boolean).join(" · ");
}
