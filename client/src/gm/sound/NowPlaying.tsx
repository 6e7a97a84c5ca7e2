import { CircleStop, Pause, Play, Repeat, SkipBack, SkipForward } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Playing } from "../../connection";
import { lengthOf, trackAt } from "../../sound/timing";
import { VolumeSlider } from "../../sound/VolumeSlider";
import { IconButton } from "../../ui/Button";
import { Section } from "../controls/Section";
import { order } from "../orders";
import { clock, desk, nameOf } from "./library";

/** Further into a track than this, going back starts it again. */
const JUST_BEGUN_SECONDS = 3;
/** Lands just inside a track, whichever way its start was rounded. */
const NUDGE = 0.001;

type Adjustment = { volume?: number; paused?: boolean; loop?: boolean; position?: number };
const adjust = (change: Adjustment) => order({ type: "adjust_music", ...change });

export function NowPlaying({ music, now }: { music: Playing; now: number }) {
  const [sought, seek] = useState<number | null>(null);
  const track = trackAt(music, now);
  if (!track) return null;
  const { sound, index, start, seconds, offset } = track;
  const [paused, count] = [music.paused_at !== null, music.tracks.length];
  const goTo = (position: number) => adjust({ position: (position + NUDGE) % lengthOf(music) });
  const back = offset > JUST_BEGUN_SECONDS ? 0 : (music.tracks[index - 1]?.seconds ?? 0);
  const playlist = desk.value?.playlists[desk.value.playlist ?? ""]?.name;
  return (
    <Section title="Now playing">
      <div class="gm-grow">
        <strong>{nameOf(sound)}</strong>
        <small>
          {clock(sought ?? offset)} of {clock(seconds)}
          {playlist && ` · ${playlist}, ${index + 1} of ${count}`}
        </small>
      </div>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={clock(sought ?? offset)}
        max={Math.ceil(seconds) - 1}
        value={sought ?? Math.floor(offset)}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) =>
          goTo(start + currentTarget.valueAsNumber).then(() => seek(null))
        }
      />
      <div class="sound-transport">
        <IconButton icon={SkipBack} label="Back" onClick={() => goTo(start - back)} />
        <IconButton
          icon={paused ? Play : Pause}
          label={paused ? "Resume the music" : "Pause the music"}
          onClick={({ detail }) => detail < 2 && adjust({ paused: !paused })}
        />
        <IconButton
          icon={SkipForward}
          label="Next track"
          disabled={count === 1 || (index === count - 1 && !music.loop)}
          onClick={() => goTo(start + seconds)}
        />
        <IconButton
          icon={Repeat}
          label="Loop"
          pressed={music.loop}
          onClick={() => adjust({ loop: !music.loop })}
        />
        <IconButton
          icon={CircleStop}
          label="Stop the music"
          onClick={() => order({ type: "stop_sound", sound })}
        />
      </div>
      <VolumeSlider
        label="Music for the table"
        value={music.volume}
        onChange={(volume) => adjust({ volume })}
      />
    </Section>
  );
}
