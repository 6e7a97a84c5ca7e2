/** The tables that come with the manifest. */
import { manifest } from "../../connection";
import type { Ability } from "./terms";

interface Tables {
  /** What each level takes, from the first. */
  experience: number[];
  skills: Record<string, Ability>;
}

/** This system's code is loaded only once the manifest has come. */
export const TABLES = manifest.peek()?.tables as unknown as Tables;

export const skillsOf = (ability: Ability) =>
  Object.keys(TABLES.skills)
    .filter((key) => TABLES.skills[key] === ability)
    .sort();
