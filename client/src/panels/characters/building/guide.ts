/** What a system tells the guided form, and what every system's builds have in common. */
import type { ComponentChildren, ComponentType } from "preact";
import type { BaseSheet, BuildOption, BuildPlan, BuildQuestion } from "../../../connection";

export type Build = {
  choices?: Record<string, string[]>;
  overrides?: Record<string, unknown>;
  [key: string]: unknown;
};

export interface StepProps {
  step: string;
  plan: BuildPlan;
  /** Only what has been decided. */
  build: Build;
  isNew?: boolean;
  change(part: Build): void;
}

export interface Guide {
  /** The questions whose answers are at the top of a build. All else follows from the first. */
  origins: [string, ...string[]];
  /** The answer to the first with which a new character starts. */
  usual: string;
  /** The build's key, and the word, for how far it has come. */
  level: string;
  mostLevel: number;
  /** What a new character's build loses when its level is changed. */
  withLevel?: Build;
  /** The form's pages, before that of the name. One with no question is left out. */
  steps: string[];
  /** Pages that `Step` draws, by the key of the build that each fills in. */
  ownSteps?: Record<string, string>;
  Step?: ComponentType<StepProps>;
  /** A character in a line. */
  summary(sheet: BaseSheet): string;
  /** By name, the figures that are shown while it is being built. */
  figures(sheet: BaseSheet): Record<string, string | number>;
  /** What an option opens to, where its own text is not enough. */
  optionText?(question: BuildQuestion, option: BuildOption): ComponentChildren;
  /** Under any page that shows the rules' text. */
  Credit?: ComponentType;
}

type BuiltSheet = BaseSheet & { build?: Build | null; workings?: Record<string, string> };

export const buildIn = (sheet?: BuiltSheet | null) => sheet?.build ?? null;

/** Where each figure comes from, by its place. */
export const workingsIn = (sheet: BuiltSheet) => sheet.workings ?? {};

export const levelIn = (guide: Guide, build: Build) => (build[guide.level] ?? 1) as number;

export const isOpen = ({ chosen, count }: BuildQuestion) => chosen.length < count;

export function withAnswer({ origins }: Guide, build: Build, id: string, names: string[]): Build {
  if (origins.includes(id)) return { ...build, [id]: names[0] };
  return { ...build, choices: { ...build.choices, [id]: names } };
}
