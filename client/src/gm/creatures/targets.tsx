/** What the dialogs that act on some creatures have in common. */
import type { ComponentType } from "preact";
import { nameOf } from "../../tools/play/actor";
import { openDialog } from "../../ui/Dialog";
import { counted, listed } from "../../ui/words";
import { roster } from "../table";

export interface TargetsProps {
  targets: string[];
  onClose(): void;
}

export const openFor = (Dialog: ComponentType<TargetsProps>, targets: string[]) =>
  openDialog((close) => <Dialog targets={targets} onClose={close} />);

/** A few by name, and more by their number. */
export function named(targets: string[]): string {
  return targets.length > 3 ? counted(targets.length, "creature") : listed(targets.map(nameOf));
}

export const livingOf = (side: string) =>
  roster.value.filter(([, one]) => one.side === side && one.wounds !== "dead").map(([id]) => id);
