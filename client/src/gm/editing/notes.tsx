import { useState } from "preact/hooks";
import { newId } from "../../connection";
import { openDialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { FormDialog } from "../FormDialog";
import { problemWith } from "../table";
import { pickingTool } from "./picking";
import type { NotePiece } from "./pieces";
import { FINEST, roundTo } from "./plane";
import { select } from "./selection";

function NoteDialog({ note, onClose }: { note: NotePiece; onClose(): void }) {
  const [text, setText] = useState(note.text);
  const save = () => problemWith({ type: "edit_notes", put: { [note.id]: { at: note.at, text } } });
  return (
    <FormDialog title="Private note" verb="Save" onSubmit={save} onClose={onClose}>
      <Field label="Note" hint="Only GMs see it. Its first line shows on the map.">
        <textarea
          rows={8}
          maxLength={4000}
          required
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
    </FormDialog>
  );
}

export function editNote(note: NotePiece): void {
  select([note]);
  openDialog((close) => <NoteDialog note={note} onClose={close} />);
}

export const notesTool = pickingTool({
  name: "Notes",
  type: "note",
  create: ({ at }) => editNote({ type: "note", id: newId(), at: roundTo(at, FINEST), text: "" }),
  open: (piece) => piece.type === "note" && editNote(piece),
});
