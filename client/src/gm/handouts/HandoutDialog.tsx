import { ImagePlus, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { apiUrl, type HandoutView, type NewUpload, newId } from "../../connection";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { TextField, Toggle } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { FileButton, PICTURES } from "../controls/FileButton";
import { Hint } from "../controls/Hint";
import { TextArea } from "../controls/TextArea";
import { reported } from "../failures";
import { sendFile } from "../jobs/files";
import { Progress } from "../jobs/Progress";
import { orderUndoable, problemWith } from "../orders";
import { players } from "../table";
import { handouts } from "./store";

function Readers({ seats, onChange }: { seats: number[]; onChange(seats: number[]): void }) {
  const everybody = players.value.map(({ seat }) => seat);
  return (
    <fieldset class="gm-section">
      <legend>Share with</legend>
      {!everybody.length && <Hint>No player has joined yet. You can share it later.</Hint>}
      <div class="gm-ticks">
        {everybody.length > 1 && (
          <Toggle
            label="Every player"
            value={everybody.every((seat) => seats.includes(seat))}
            onChange={(on) => onChange(on ? everybody : [])}
          />
        )}
        {players.value.map(({ seat, name }) => (
          <Toggle
            key={seat}
            label={name}
            value={seats.includes(seat)}
            onChange={(on) =>
              onChange(on ? [...seats, seat] : seats.filter((each) => each !== seat))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

function HandoutDialog({ old, onClose }: { old?: HandoutView; onClose(): void }) {
  const [title, setTitle] = useState(old?.title ?? "");
  const [markdown, setMarkdown] = useState(old?.markdown ?? "");
  const [picture, setPicture] = useState(old?.picture ?? null);
  const [seats, setSeats] = useState(old?.seats ?? []);
  const arriving = useRef<Promise<NewUpload | null> | null>(null);
  const attach = async (file: File) => {
    arriving.current = reported(sendFile<NewUpload>("uploads/", file));
    const stored = await arriving.current;
    arriving.current = null;
    if (stored) setPicture(stored.id);
  };
  const save = async () => {
    const handout = { title, markdown, seats, picture: (await arriving.current)?.id ?? picture };
    const command = { type: "put_handout", id: old?.id ?? newId(), handout } as const;
    return problemWith(command).finally(handouts.refresh);
  };
  const remove = () => {
    onClose();
    orderUndoable(`Deleted ${old?.title}.`, { type: "remove_handout", id: old?.id ?? "" }).then(
      handouts.refresh,
    );
  };
  return (
    <FormDialog
      title={old ? "Edit the handout" : "New handout"}
      verb={seats.length ? "Save and share" : "Save"}
      wide
      buttons={
        old && (
          <Button small kind="danger" icon={Trash2} onClick={remove}>
            Delete
          </Button>
        )
      }
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Title" required maxLength={80} value={title} onChange={setTitle} />
      <TextArea
        label="Text"
        hint="Markdown: # a heading, **bold**, *italic*, - a list, > a quotation."
        maxLength={50_000}
        value={markdown}
        onChange={setMarkdown}
      />
      <div class="row">
        {picture && <img src={apiUrl(`uploads/${picture}/`)} alt="The handout" height={64} />}
        <FileButton small icon={ImagePlus} accept={PICTURES} onFile={attach}>
          {picture ? "Replace the picture" : "Add a picture"}
        </FileButton>
        {picture && (
          <Button small kind="quiet" onClick={() => setPicture(null)}>
            No picture
          </Button>
        )}
      </div>
      <Progress />
      <Readers seats={seats} onChange={setSeats} />
    </FormDialog>
  );
}

export function editHandout(old?: HandoutView): void {
  openDialog((close) => <HandoutDialog old={old} onClose={close} />);
}
