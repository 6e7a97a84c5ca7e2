/** The standard array and point buy. */
import { ABILITIES, type Ability } from "../terms";
import type { Scores } from "./build";

export const STANDARD_ARRAY = [15, 14, 13, 12, 10, 8];
export const POINTS = 27;
const COSTS: Record<number, number> = { 8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9 };

const valuesOf = (scores: Scores) => ABILITIES.map((one) => scores[one] ?? 10);

export const isStandard = (scores: Scores) =>
  STANDARD_ARRAY.every((score) => valuesOf(scores).includes(score));

/** Below zero if they cannot be bought. */
export const pointsLeft = (scores: Scores) =>
  valuesOf(scores).reduce((left, score) => left - (COSTS[score] ?? Infinity), POINTS);

/** Gives an ability a score, and its old one to the ability that had that. */
export function swapped(scores: Scores, ability: Ability, score: number): Scores {
  const other = ABILITIES.find((one) => (scores[one] ?? 10) === score) ?? ability;
  return { ...scores, [other]: scores[ability] ?? 10, [ability]: score };
}
