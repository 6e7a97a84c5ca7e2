import { useState } from "preact/hooks";
import { toPlane } from "../../board";
import { newId } from "../../connection";
import { openDialog } from "../../ui/Dialog";
import { FormDialog } from "../../ui/FormDialog";
import { TextArea } from "../controls/TextArea";
import { problemWith } from "../orders";
import { FINEST, roundTo } from "../plane";
import { pickingTool } from "./picking";
import type { NotePiece } from "./pieces";
import { select } from "./selection";

function NoteDialog({ note, onClose }: { note: NotePiece; onClose(): void }) {
  const [text, setText] = useState(note.text);
  const save = () =>
    problemWith({ type: "edit_notes", put: { [note.id]: { at: toPlane(note.at), text } } });
  return (
    <FormDialog title="Private note" verb="Save" onSubmit={save} onClose={onClose}>
      <TextArea
        label="Note"
        hint="Only GMs see it. Its first line shows on the map."
        maxLength={4000}
        required
        value={text}
        onChange={setText}
      />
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
