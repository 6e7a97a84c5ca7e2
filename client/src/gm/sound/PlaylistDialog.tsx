import { ArrowUp, Trash2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { newId, type Playlist } from "../../connection";
import { Button, IconButton } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { NumberField, TextField, Toggle } from "../../ui/Field";
import { confirmed, FormDialog } from "../../ui/FormDialog";
import { Hint } from "../controls/Hint";
import { Section } from "../controls/Section";
import { problemWith } from "../orders";
import { desk, nameOf, sounds } from "./library";

const NEW: Playlist = { name: "", sounds: [], loop: true, shuffle: false, fade: 3 };

function PlaylistDialog({ id, onClose }: { id: string; onClose(): void }) {
  const saved = desk.value?.playlists[id];
  const [playlist, setPlaylist] = useState(saved ?? NEW);
  const change = (part: Partial<Playlist>) => setPlaylist((old) => ({ ...old, ...part }));
  const chosen: string[] = playlist.sounds;
  const others = sounds.value.filter(([sound]) => !chosen.includes(sound));
  const save = async () =>
    chosen.length
      ? problemWith({
          type: "put_playlist",
          id,
          playlist: { ...playlist, name: playlist.name.trim() },
        })
      : "Add at least one sound.";
  const allBut = (index: number) => chosen.filter((_, other) => other !== index);
  const raise = (sound: string, index: number) => {
    const rest = allBut(index);
    rest.splice(index - 1, 0, sound);
    change({ sounds: rest });
  };
  const remove = () => {
    onClose();
    const outcome = `The sounds of “${saved?.name}” stay. Undo does not bring the playlist back.`;
    confirmed("Delete the playlist", outcome, () => problemWith({ type: "remove_playlist", id }));
  };
  return (
    <FormDialog
      title={saved ? "Edit the playlist" : "New playlist"}
      verb="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label="Name"
        required
        maxLength={80}
        value={playlist.name}
        onChange={(name) => change({ name })}
      />
      <Section title="Tracks">
        {!chosen.length && <Hint>Press the sounds below, in the order that they should play.</Hint>}
        <ol class="list">
          {chosen.map((sound, index) => (
            <li key={sound} class="gm-line">
              <span class="gm-grow">{`${index + 1}. ${nameOf(sound)}`}</span>
              <IconButton
                icon={ArrowUp}
                label={`Move ${nameOf(sound)} up`}
                disabled={!index}
                onClick={() => raise(sound, index)}
              />
              <IconButton
                icon={X}
                label={`Take ${nameOf(sound)} out`}
                onClick={({ detail }) => detail < 2 && change({ sounds: allBut(index) })}
              />
            </li>
          ))}
        </ol>
        <div class="sound-choices">
          {others.map(([sound, { name }]) => (
            <Button
              key={sound}
              small
              aria-label={`Add ${name}`}
              onClick={() => change({ sounds: [...chosen, sound] })}
            >
              + {name}
            </Button>
          ))}
        </div>
      </Section>
      <div class="gm-pair">
        <Toggle label="Loop" value={playlist.loop} onChange={(loop) => change({ loop })} />
        <Toggle
          label="Shuffle"
          value={playlist.shuffle}
          onChange={(shuffle) => change({ shuffle })}
        />
      </div>
      <NumberField
        label="Seconds of fade between tracks"
        min={0}
        max={30}
        step="any"
        value={playlist.fade}
        onChange={(fade) => change({ fade: fade ?? 0 })}
      />
      {saved && (
        <Button kind="quiet" icon={Trash2} onClick={remove}>
          Delete
        </Button>
      )}
    </FormDialog>
  );
}

export function editPlaylist(id = newId()): void {
  openDialog((close) => <PlaylistDialog id={id} onClose={close} />);
}
