/** The forms for a new character and for a character's sheet. */
import { type BaseSheet, type CharacterView, live } from "../../connection";
import { isGm } from "../../tools/play/actor";
import { Dialog, openDialog } from "../../ui/Dialog";
import { SheetForm } from "../sheet/SheetForm";
import { blankSheet } from "../sheet/summary";
import { change, reasonFor } from "./sending";
import { characters, openCharacter } from "./store";

export function mayEdit({ approved }: CharacterView): boolean {
  const settings = live.value?.view.settings;
  return isGm.value || !approved || !!(settings?.players_edit_sheets || settings?.approve_changes);
}

/** Opens the character that `make` adds, if it adds one. */
export async function openingNew<T>(make: () => Promise<T>): Promise<T> {
  const known = new Set(characters.peek()?.map(({ id }) => id));
  const result = await make();
  const made = characters.peek()?.find(({ id }) => !known.has(id));
  if (made) setTimeout(() => openCharacter(made.id)); // After the form has closed.
  return result;
}

export function makeCharacter(): void {
  async function save(sheet: BaseSheet) {
    const reply = await openingNew(() => change({ type: "make_character", sheet }));
    return reply.fault ?? reasonFor(reply);
  }
  openDialog((close) => (
    <Dialog title="A new character" wide onClose={close}>
      <SheetForm sheet={blankSheet()} onSave={save} onCancel={close} />
    </Dialog>
  ));
}

export function editCharacter({ id, creature, proposal }: CharacterView): void {
  const base = ((!isGm.peek() && proposal?.sheet) || creature.sheet) as BaseSheet;
  let overwrite = false;
  async function save(sheet: BaseSheet) {
    const reply = await change({ type: "edit_character", character: id, sheet, base, overwrite });
    if (reply.code !== "conflict") return reply.fault ?? reasonFor(reply);
    overwrite = true;
    return `${reply.message} Save again to keep yours.`;
  }
  openDialog((close) => (
    <Dialog title={`${creature.name}’s sheet`} wide onClose={close}>
      <SheetForm sheet={base} onSave={save} onCancel={close} />
    </Dialog>
  ));
}
