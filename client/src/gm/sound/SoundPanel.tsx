import {
  CircleStop,
  ListPlus,
  Music,
  Pencil,
  Play,
  Repeat,
  SearchX,
  Upload,
  Volume2,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { live, type Sound } from "../../connection";
import { showVolumes } from "../../sound";
import { trackAt } from "../../sound/timing";
import { VolumeSlider } from "../../sound/VolumeSlider";
import { Button, IconButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { SelectField } from "../../ui/Field";
import { FileButton } from "../controls/FileButton";
import { Search } from "../controls/Search";
import { Section } from "../controls/Section";
import { order } from "../orders";
import { hasScene } from "../table";
import {
  addSound,
  clock,
  desk,
  playlists,
  SOUND_FILES,
  soundOptions,
  sounds,
  useNow,
} from "./library";
import { NowPlaying } from "./NowPlaying";
import { editPlaylist } from "./PlaylistDialog";
import { editSound } from "./SoundDialog";

/** With more sounds than this, the panel has a search box. */
const FEW = 8;

function ThisScene() {
  const { ambience, sounds: all = {} } = desk.value ?? {};
  const chosen = ambience && ambience.sound in all ? ambience : null;
  const set = (sound: string, volume = chosen?.volume ?? 0.6) =>
    order({ type: "set_ambience", ambience: sound ? { sound, volume } : null });
  return (
    <Section title="This scene">
      <SelectField
        label="Ambience"
        value={chosen?.sound ?? ""}
        options={[["", "None"], ...soundOptions()]}
        onChange={set}
      />
      {chosen && (
        <VolumeSlider
          label="Ambience for the table"
          value={chosen.volume}
          onChange={(volume) => set(chosen.sound, volume)}
        />
      )}
    </Section>
  );
}

interface RowProps {
  name: string;
  detail: string;
  playing: boolean;
  play(): void;
  stop(): void;
  loop?(): void;
  edit(): void;
}

function Row({ name, detail, playing, play, stop, loop, edit }: RowProps) {
  const Icon = playing ? CircleStop : Play;
  return (
    <li class="gm-line">
      <button
        type="button"
        class="gm-pick sound-row"
        data-playing={playing}
        aria-label={`${playing ? "Stop" : "Play"} ${name}`}
        onClick={(click) => click.detail < 2 && (playing ? stop : play)()}
      >
        <Icon size={18} aria-hidden />
        <span class="gm-grow">
          <strong>{name}</strong>
        </span>
      </button>
      <small class="soft">{detail}</small>
      {loop && <IconButton icon={Repeat} label={`Loop ${name}`} onClick={loop} />}
      <IconButton icon={Pencil} label={`Edit ${name}`} onClick={edit} />
    </li>
  );
}

function Shelf({ title, of, heard }: { title: string; of: [string, Sound][]; heard: Set<string> }) {
  if (!of.length) return null;
  return (
    <Section title={title}>
      <ul class="list">
        {of.map(([id, sound]) => (
          <Row
            key={id}
            name={sound.name}
            detail={clock(Math.max(1, sound.seconds))}
            playing={heard.has(id)}
            play={() => order({ type: "play_sound", sound: id })}
            loop={() => order({ type: "play_sound", sound: id, loop: true })}
            stop={() =>
              order({ type: "stop_sound", sound: id, fade: sound.kind === "music" ? 2 : 0.3 })
            }
            edit={() => editSound(id, sound)}
          />
        ))}
      </ul>
    </Section>
  );
}

function Playlists({ track }: { track?: string }) {
  return (
    <Section title="Playlists">
      <ul class="list">
        {playlists.value.map(([id, { name, sounds, shuffle }]) => (
          <Row
            key={id}
            name={name}
            detail={`${sounds.length} ${sounds.length === 1 ? "track" : "tracks"}${shuffle ? ", shuffled" : ""}`}
            playing={!!track && desk.value?.playlist === id}
            play={() => order({ type: "play_playlist", playlist: id })}
            stop={() => order({ type: "stop_sound", sound: track })}
            edit={() => editPlaylist(id)}
          />
        ))}
      </ul>
      <Button small icon={ListPlus} onClick={() => editPlaylist()}>
        New playlist
      </Button>
    </Section>
  );
}

export function SoundPanel() {
  const [query, setQuery] = useState("");
  const { music = null, effects = {} } = live.value?.view.sound ?? {};
  const all = [...(music ? [music] : []), ...Object.values(effects)];
  const now = useNow(all.length > 0);
  const heard = new Set(all.flatMap((playing) => trackAt(playing, now)?.sound ?? []));
  const sought = sounds.value.length > FEW ? query.trim().toLowerCase() : "";
  const found = sounds.value.filter(([, { name }]) => name.toLowerCase().includes(sought));
  return (
    <>
      <div class="gm-pair">
        <FileButton
          small
          kind="primary"
          icon={Upload}
          accept={SOUND_FILES}
          multiple
          onFile={addSound}
        >
          Add sounds
        </FileButton>
        <Button small icon={Volume2} onClick={showVolumes}>
          Your volume
        </Button>
      </div>
      {sounds.value.length ? (
        <>
          {music && <NowPlaying music={music} now={now} />}
          {hasScene.value && <ThisScene />}
          <Playlists track={music ? trackAt(music, now)?.sound : undefined} />
          {sounds.value.length > FEW && (
            <Search label="Search the sounds" value={query} onChange={setQuery} />
          )}
          <Shelf
            title="Music"
            of={found.filter(([, { kind }]) => kind === "music")}
            heard={heard}
          />
          <Shelf
            title="Effects"
            of={found.filter(([, { kind }]) => kind === "effect")}
            heard={heard}
          />
          {!found.length && <Empty icon={SearchX} title="Nothing matches" />}
        </>
      ) : (
        <Empty icon={Music} title="No sounds yet">
          Add music and effects as MP3, Ogg, FLAC or WAV. Nobody hears one until you play it.
        </Empty>
      )}
    </>
  );
}
