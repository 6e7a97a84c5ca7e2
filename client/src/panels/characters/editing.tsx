import { type BaseSheet, type CharacterView, live } from "../../connection";
import type { Values } from "../../forms/schema";
import { isGm } from "../../tools/play/actor";
import { Dialog, openDialog } from "../../ui/Dialog";
import { SheetForm } from "../sheet/SheetForm";
import { change, reasonFor } from "./sending";

export function mayEdit({ approved }: CharacterView): boolean {
  const settings = live.value?.view.settings;
  return isGm.value || !approved || !!(settings?.players_edit_sheets || settings?.approve_changes);
}

/** A player goes on from the changes that wait for approval. */
export const editedSheet = ({ creature, proposal }: CharacterView) =>
  ((!isGm.peek() && proposal?.sheet) || creature.sheet) as BaseSheet;

/** A function that saves what a sheet changes in `base`, and gives the reason if it is refused. */
export function saverOf(id: string, base: Values) {
  let overwrite = false;
  return async (sheet: Values) => {
    const reply = await change({ type: "edit_character", character: id, sheet, base, overwrite });
    if (reply.code !== "conflict") return reply.fault ?? reasonFor(reply);
    overwrite = true;
    return `${reply.message} Save again to keep yours.`;
  };
}

export function editCharacter(character: CharacterView): void {
  const base = editedSheet(character);
  const save = saverOf(character.id, base);
  openDialog((close) => (
    <Dialog title={`${character.creature.name}’s sheet`} wide onClose={close}>
      <SheetForm sheet={base} onSave={save} onCancel={close} />
    </Dialog>
  ));
}
