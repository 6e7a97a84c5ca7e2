/** Several panels, or several tools, behind one button. */
import type { LucideIcon } from "lucide-preact";
import { useRef } from "preact/hooks";
import { registry } from "./registry";

interface Kit {
  label: string;
  icon: LucideIcon;
  /** The labels of its panels or tools, in the order in which it offers them. */
  members: string[];
  /** The member to open just now, in place of the one that was used last. */
  prefers?(): string | undefined;
  order: number;
}

/** One button of a bar: a kit, or a panel or tool that is in none. */
interface Gathered<T> {
  label: string;
  icon: LucideIcon;
  members: T[];
  isKit: boolean;
  order: number;
  /** The member that is open, or else the one that the button would open. */
  lead: T;
}

export const panelKits = registry<Kit>();
export const toolKits = registry<Kit>();

/** A bar's buttons. A kit's `order` counts among those of the panels or tools. */
export function useGathered<T extends { label: string; icon: LucideIcon; order?: number }>(
  items: T[],
  kits: readonly Kit[],
  isOpen: (item: T) => boolean,
): Gathered<T>[] {
  const lastUsed = useRef(new Map<Kit, string>()).current;
  const buttons = new Map<Kit | T, Gathered<T>>();
  for (const item of items) {
    const kit = kits.find(({ members }) => members.includes(item.label));
    const members = kit?.members.flatMap((name) => items.filter(({ label }) => label === name));
    const open = members?.find(isOpen);
    if (kit && open) lastUsed.set(kit, open.label);
    const wanted = kit && (kit.prefers?.() ?? lastUsed.get(kit));
    const lead = open ?? members?.find(({ label }) => label === wanted) ?? members?.[0] ?? item;
    const { label, icon } = kit ?? item;
    const order = kit?.order ?? item.order ?? 50;
    buttons.set(kit ?? item, {
      label,
      icon,
      members: members ?? [item],
      isKit: !!kit,
      order,
      lead,
    });
  }
  return [...buttons.values()].sort((a, b) => a.order - b.order);
}

/** What fits under an icon: “Walls” for “Walls and doors”. */
export const caption = (label: string) => label.replace(/ and .*/, "");

/** A kit's members, for its tooltip. */
export const inBrackets = (members: { label: string }[]) =>
  `(${members.map(({ label }) => label).join(", ")})`;
