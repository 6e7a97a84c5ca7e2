import { ChartColumn, Link, Pause, Play, Radio, StepBack, StepForward } from "lucide-preact";
import { pace } from "../../board";
import { imagined, live, type Replayed, replayed, role } from "../../connection";
import { Button, IconButton } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { capital } from "../../ui/words";
import { showSummary } from "../summary/Summary";
import { stopsOf } from "./fights";
import { showLinkTo } from "./links";
import { Publish } from "./Publish";
import {
  byHand,
  choose,
  closeReplay,
  fight,
  fights,
  NOTHING_HIDDEN,
  playOrPause,
  publishedAround,
  running,
  seek,
  stepBack,
  stepForward,
} from "./playback";
import { Scrubber } from "./Scrubber";
import "./replay.css";

const SPEEDS = ["0.5", "1", "2", "4", "8"].map((speed) => [speed, `${speed}×`] as const);

function Eyes({ past }: { past: Replayed }) {
  const creatures = [past.view, live.value?.view].flatMap((view) =>
    Object.values(view?.creatures ?? {}),
  );
  const sides = new Set(["party", ...creatures.map(({ side }) => side)]);
  const gm = role.value === "gm";
  if (!gm && !publishedAround(past.seq)) return null;
  const options: [string, string][] = gm
    ? [
        ["", "Nothing hidden"],
        ...[...sides].map((side): [string, string] => [side, `As ${capital(side)} saw it`]),
      ]
    : [
        ["", "As we saw it"],
        [NOTHING_HIDDEN, "Nothing hidden"],
      ];
  const value = gm && past.side === NOTHING_HIDDEN ? "" : (past.side ?? "");
  return (
    <Select
      name="Point of view"
      value={value}
      options={options}
      onChange={(side) => seek(past.seq, side || null)}
    />
  );
}

function Sharing({ past }: { past: Replayed }) {
  const shown = fight.value;
  return (
    <>
      <Eyes past={past} />
      <span class="replay-gap" />
      {shown?.finished && role.value === "gm" && <Publish fight={shown} />}
      {shown && (
        <IconButton
          icon={ChartColumn}
          label="Summary of this fight"
          onClick={byHand(() => showSummary(shown.first, past.side))}
        />
      )}
      <IconButton
        icon={Link}
        label="Link to this moment"
        onClick={byHand(() => showLinkTo(past))}
      />
    </>
  );
}

export function ReplayBar() {
  const [past, shown] = [replayed.value, fight.value];
  if (!past) return null;
  const stops = shown ? [...stopsOf(shown)] : [];
  const stop = stops.findLast(([seq]) => seq <= past.seq);
  return (
    <section class="replay floating" aria-label="Replay">
      <div class="replay-row">
        <IconButton icon={StepBack} label="Step back" shortcut="," onClick={byHand(stepBack)} />
        <IconButton
          icon={running.value ? Pause : Play}
          label={running.value ? "Pause" : "Play the replay"}
          shortcut="space"
          class="replay-play"
          onClick={playOrPause}
        />
        <IconButton
          icon={StepForward}
          label="Step forward"
          shortcut="."
          onClick={byHand(stepForward)}
        />
        <Scrubber seq={past.seq} label={stop?.[1] ?? `Entry ${past.seq}`} />
        <Select
          name="Speed"
          value={String(pace.value)}
          options={SPEEDS}
          onChange={(speed) => {
            pace.value = Number(speed);
          }}
        />
        <Button small kind="primary" icon={Radio} onClick={closeReplay}>
          Back to the table
        </Button>
      </div>
      <div class="replay-row replay-choices">
        {imagined.value ? (
          <p class="replay-imagined">
            <strong>{imagined.value.title}</strong>, as the table played it. Only you see it.
          </p>
        ) : (
          <Select
            name="What to replay"
            value={String(shown?.number ?? 0)}
            options={[
              ["0", "Whole campaign"],
              ...fights.value.map(({ number }) => [String(number), `Fight ${number}`] as const),
            ]}
            onChange={(number) => choose(fights.value[Number(number) - 1])}
          />
        )}
        {stop && (
          <Select
            name="Jump to"
            value={String(stop[0])}
            options={stops.map(([seq, text]) => [String(seq), text])}
            onChange={(seq) => seek(Number(seq))}
          />
        )}
        {!imagined.value && <Sharing past={past} />}
      </div>
    </section>
  );
}
