import type { Tally } from "../../connection";

export type Measure = "given" | "taken";
export type Damage = { creatures: Tally[]; rounds: number[]; measure: Measure };

export const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
