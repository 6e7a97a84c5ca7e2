/** A hero's choices, as `rules/systems/sightline/heroes/build.py` reads them. */
import type { CharacterView, CreatureView, Sheet } from "../../../connection";

export type Build = {
  calling: string;
  rank?: number;
  earned?: number;
  background?: string;
  choices?: Record<string, string[]>;
  finds?: string[];
};

export const MOST_RANK = 10;

export const sheetOf = ({ creature }: CharacterView) => creature.sheet as Sheet;
export const buildOf = ({ sheet }: CreatureView) => (sheet as Sheet | null)?.build as Build | null;

export const mayAdvance = ({ rank = 1, earned = 1 }: Build) => earned > rank;
