/** The places where other parts of the client put their own controls on the table. */
import { signal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { EventView } from "../connection";
import { addKey } from "./keys";
import { registry } from "./registry";

interface Slotted {
  order?: number;
  /** May read signals. */
  when?(): boolean;
}

export interface RailButton extends Slotted {
  label: string;
  icon: LucideIcon;
  key?: string;
  /** What it would do just now, as words that follow its label in the tooltip. */
  detail?(): string | undefined;
  /** Neighbours of different groups have a line between them. */
  group?: string;
  run(): void;
  active?(): boolean;
  disabled?(): boolean;
  /** Shown beside the rail while the button is active. */
  Options?: ComponentType;
}

export interface SideTab extends Slotted {
  id: string;
  label: string;
  icon: LucideIcon;
  key?: string;
  Panel: ComponentType;
  /** How many things in it are unread. */
  badge?(): number;
}

export interface CreatureItem {
  label: string | ((id: string) => string);
  icon: LucideIcon;
  run(id: string): void;
  when?(id: string): boolean;
  danger?: boolean;
  order?: number;
}

/**
 * `header`: right of the campaign's name. `turn`: the end of the turn bar, in or out of combat.
 * `notice`: under the turn bar. `empty`: the middle of a table with no scene. `float`: anywhere.
 */
export type Place = "header" | "turn" | "notice" | "empty" | "float";

interface Piece extends Slotted {
  place: Place;
  Piece: ComponentType;
}

interface CardSection {
  Section: ComponentType<{ id: string }>;
  order?: number;
}

/** Controls under a line of the log. */
interface LineExtra {
  Extra: ComponentType<{ event: EventView }>;
  order?: number;
}

export const lineExtras = registry<LineExtra>();
export const railButtons = registry<RailButton>();
export const sideTabs = registry<SideTab>();
export const creatureItems = registry<CreatureItem>();
export const cardSections = registry<CardSection>();
export const pieces = registry<Piece>();

/** The id of the side tab that is open. */
export const openTab = signal<string | null>(null);

export function shown<T extends Slotted>(items: readonly T[]): T[] {
  return items.filter((item) => item.when?.() ?? true);
}

export function addRailButton(button: RailButton): void {
  railButtons.add(button);
  const { label, key, run } = button;
  const when = () => (button.when?.() ?? true) && !button.disabled?.();
  addKey({ label, key, run, when, group: "Tools" });
}

export function toggleTab(id: string): void {
  openTab.value = openTab.value === id ? null : id;
}

export function addSideTab(tab: SideTab): void {
  sideTabs.add(tab);
  const { label, key, when } = tab;
  addKey({ label, key, when, group: "Panels", run: () => toggleTab(tab.id) });
}

/** A button on a creature's card. */
export const addCreatureItem = creatureItems.add;

/** A block of controls on a creature's card. */
export function addCardSection(Section: CardSection["Section"], order?: number): void {
  cardSections.add({ Section, order });
}

export function addPiece(place: Place, Piece: ComponentType, rest: Slotted = {}): void {
  pieces.add({ place, Piece, ...rest });
}
