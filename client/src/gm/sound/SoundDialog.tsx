import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { apiUrl, type Sound } from "../../connection";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { confirmed, FormDialog } from "../../ui/FormDialog";
import { Segments } from "../../ui/Segments";
import { Hint } from "../controls/Hint";
import { problemWith } from "../orders";

const KINDS = [
  ["music", "Music"],
  ["effect", "Effect"],
] as const;

function SoundDialog({ id, sound, onClose }: { id: string; sound: Sound; onClose(): void }) {
  const [name, setName] = useState(sound.name);
  const [kind, setKind] = useState(sound.kind);
  const save = () => problemWith({ type: "edit_sound", sound: id, name: name.trim(), kind });
  const remove = () => {
    onClose();
    const outcome = `“${sound.name}” leaves every playlist and scene. Undo does not bring it back.`;
    confirmed("Delete the sound", outcome, () => problemWith({ type: "remove_sound", sound: id }));
  };
  return (
    <FormDialog title="Edit the sound" verb="Save" onSubmit={save} onClose={onClose}>
      <TextField
        label="Name"
        hint="Only GMs see it."
        required
        maxLength={80}
        value={name}
        onChange={setName}
      />
      <Segments<Sound["kind"]> label="Kind" value={kind} options={KINDS} onChange={setKind} />
      <Hint>
        Music takes the place of other music, and an effect plays over it. Only you hear this:
      </Hint>
      {/* biome-ignore lint/a11y/useMediaCaption: it is the GM's own file, which has none */}
      <audio
        class="sound-preview"
        controls
        preload="metadata"
        aria-label="Listen alone"
        src={apiUrl(`sounds/${id}/`)}
      />
      <Button kind="quiet" icon={Trash2} onClick={remove}>
        Delete
      </Button>
    </FormDialog>
  );
}

export function editSound(id: string, sound: Sound): void {
  openDialog((close) => <SoundDialog id={id} sound={sound} onClose={close} />);
}
