/** The client code that a built-in system may bring: `NAME/index.ts` exports it as `client`. */
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import {
  type BaseSheet,
  type CharacterView,
  type CreatureView,
  loadManifest,
  manifest,
} from "../connection";
import type { Values, Widget } from "../forms/schema";
import type { Playing } from "./playing";

export interface FactsProps {
  sheet: BaseSheet;
  /** With this, each number that can be rolled is a button. */
  roll?(name: string): void;
}

/** How a system shows its monsters. A list may give it only part of a sheet. */
export interface StatBlocks {
  StatBlock: ComponentType<FactsProps>;
  /** Whether this sheet is shown as a stat block, in the bestiary and on its card. */
  suits(sheet: BaseSheet): boolean;
  /** By title, what the bestiary can be narrowed by. */
  facets(sheet: BaseSheet): Record<string, string>;
  /** Under its name in a list. */
  summary(sheet: BaseSheet): string;
  /** A sentence on how hard these creatures are together, or "" if it cannot say. */
  strength?(sheets: BaseSheet[]): string;
  /** Where it has published creatures: the text of a stat block, from which to write another. */
  outline?: string;
}

export interface SystemClient extends Playing {
  statBlocks?: StatBlocks;
  /** Adds its tools, tabs and card sections through `ui/slots`. Every role runs it. */
  install?(): void;
  /** In place of the generated fields of the sheet's form, after the name and the portrait. */
  SheetFields?: ComponentType<{ sheet: BaseSheet; change(part: Values): void }>;
  /** What it calls a level, if a region can award one. */
  milestone?: string;
  /** What a new sheet has, besides its defaults. */
  newSheet?: Values;
  /** In place of the dialog in which a character is made. */
  NewCharacter?: ComponentType<{ close(): void }>;
  /** A hero in a line, for choosing one. Otherwise its attacks and the like are listed. */
  summary?(sheet: BaseSheet): string;
  /** In place of a character's dialog. */
  CharacterSheet?: ComponentType<{ character: CharacterView; close(): void }>;
  /** In place of the generated facts. */
  SheetFacts?: ComponentType<FactsProps>;
  /** A character's pools. With this, its own card section shows Health and pools on a card too. */
  Pools?: ComponentType<{ character: CharacterView }>;
  /** In place of the manifest's checks and saves. One that `judgesItself` takes no DC. */
  rolls?(): { name: string; judgesItself: boolean }[];
  /** Under the facts on the card of a creature that the viewer commands. */
  SheetControls?: ComponentType<{ id: string; body: CreatureView }>;
  /** Controls for generated forms, by the name that a field gives as its `widget`. */
  widgets?: Record<string, Widget>;
  /** By an action's type, the form that words it, where its aim is `form`. */
  forms?: Record<string, ComponentType>;
  /** By an action's type, more controls above the bar while it is being aimed. */
  choices?: Record<string, ComponentType>;
  /** What follows a condition's name on its badge. */
  conditionDetail?(name: string, body: CreatureView): string | undefined;
}

const clients = import.meta.glob<SystemClient>("./*/index.ts", { import: "client" });

/** Null until it has loaded. A system that brings no code has an empty one. */
export const systemClient = signal<SystemClient | null>(null);

/** Resolves once the campaign's system has been installed. */
export function loadSystem(): Promise<void> {
  loadManifest();
  return new Promise((done) => {
    manifest.subscribe(async (described) => {
      if (!described) return;
      const client = (await clients[`./${described.name}/index.ts`]?.()) ?? {};
      client.install?.();
      systemClient.value = client;
      done();
    });
  });
}
