import { type BaseSheet, type CharacterView, live } from "../../connection";
import { isGm } from "../../tools/play/actor";
import { Dialog, openDialog } from "../../ui/Dialog";
import { SheetForm } from "../sheet/SheetForm";
import { change, reasonFor } from "./sending";

export function mayEdit({ approved }: CharacterView): boolean {
  const settings = live.value?.view.settings;
  return isGm.value || !approved || !!(settings?.players_edit_sheets || settings?.approve_changes);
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
