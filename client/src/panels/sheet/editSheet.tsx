import { type BaseSheet, send, view } from "../../connection";
import { creature, isGm, owns } from "../../tools/play/actor";
import { Dialog, openDialog } from "../../ui/Dialog";
import type { Reason } from "../../ui/faults";

export const mayEditSheet = (id: string) =>
  !!creature(id)?.sheet && (isGm.value || (owns(id) && !!view.value?.settings.players_edit_sheets));

export async function editSheet(id: string): Promise<void> {
  const { SheetForm } = await import("./SheetForm");
  const opened = creature(id)?.sheet;
  if (!opened) return;
  openDialog((close) => {
    async function save(draft: BaseSheet): Promise<Reason | null> {
      // Only what was edited is written, so a flask thrown meanwhile stays thrown.
      const edited = Object.entries(draft).filter(
        ([key, value]) => value !== opened?.[key as keyof BaseSheet],
      );
      const sheet = { ...creature(id)?.sheet, ...Object.fromEntries(edited) };
      const { ok, message, fault } = await send(
        isGm.peek()
          ? { type: "edit_creature", target: id, sheet }
          : { type: "edit_sheet", actor: id, sheet },
      );
      return ok ? null : (fault ?? message ?? "The sheet was not saved.");
    }
    return (
      <Dialog title={`${opened.name}’s sheet`} wide onClose={close}>
        <SheetForm sheet={opened} onSave={save} onCancel={close} />
      </Dialog>
    );
  });
}
