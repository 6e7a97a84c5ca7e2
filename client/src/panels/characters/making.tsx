import type { BaseSheet } from "../../connection";
import { systemClient } from "../../systems";
import { Dialog, openDialog } from "../../ui/Dialog";
import { SheetForm } from "../sheet/SheetForm";
import { blankSheet } from "../sheet/summary";
import { openCharacter } from "./CharacterDialog";
import { change, reasonFor } from "./sending";
import { characters } from "./store";

/** Opens the character that `make` adds, if it adds one. */
export async function openingNew<T>(make: () => Promise<T>): Promise<T> {
  const known = new Set(characters.peek()?.map(({ id }) => id));
  const result = await make();
  const made = characters.peek()?.find(({ id }) => !known.has(id));
  if (made) setTimeout(() => openCharacter(made.id)); // After the form has closed.
  return result;
}

/** A new character whose every figure is typed in. */
export function BlankCharacter({ close }: { close(): void }) {
  async function save(sheet: BaseSheet) {
    const reply = await openingNew(() => change({ type: "make_character", sheet }));
    return reply.fault ?? reasonFor(reply);
  }
  return (
    <Dialog title="A new character" wide onClose={close}>
      <SheetForm sheet={blankSheet()} onSave={save} onCancel={close} />
    </Dialog>
  );
}

function NewCharacter({ close }: { close(): void }) {
  const Form = systemClient.value?.NewCharacter ?? BlankCharacter;
  return <Form close={close} />;
}

export function makeCharacter(): void {
  openDialog((close) => <NewCharacter close={close} />);
}
