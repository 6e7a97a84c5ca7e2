import { computed } from "@preact/signals";
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { live, presence, you } from "../../connection";
import { IconButton } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { DiceTray } from "./DiceTray";
import { MessageBox } from "./MessageBox";
import { type Addressee, hearersOf, type Misread, readLine, type Talk } from "./reading";
import { VoiceChoice } from "./VoiceChoice";
import { voice } from "./voice";
import { draft } from "./writing";

/** Every GM at once, each seat, and each player by the name of a hero. */
const people = computed((): Addressee[] => {
  const seats = presence.value?.seats ?? [];
  const gms = seats.filter(({ role }) => role === "gm").map(({ seat }) => seat);
  const heroes = Object.values(live.value?.view.creatures ?? {}).flatMap(({ name, owner }) =>
    owner == null ? [] : [{ name, seat: owner }],
  );
  const named = [...seats, ...heroes]
    .filter(({ name }) => name.toLowerCase() !== "gm")
    .map(({ name, seat }) => ({ name, seats: [seat] }));
  // A whisper to no seats would go to the whole table.
  return gms.length ? [{ name: "GM", seats: gms }, ...named] : named;
});

/** The seats that the box would whisper to: none while it names nobody, null if it is no whisper. */
function whisperNow(chosen: number[]): number[] | null {
  const heard = hearersOf(draft.value, chosen, people.value);
  if ("problem" in heard) return [];
  return heard.to.length ? heard.to : null;
}

const voiced = (line: Talk | Misread): Talk | Misread =>
  "text" in line && voice.value ? { ...line, speaker: voice.value.speaker } : line;

export function Composer() {
  const [to, setTo] = useState("all");
  const [tray, setTray] = useState(false);
  const chosen = to === "all" ? [] : [Number(to)];
  const others = (presence.value?.seats ?? []).filter(({ seat }) => seat !== you.value?.seat);
  const hearers = others.map(({ seat, name }) => [String(seat), `Whisper to ${name}`] as const);
  // A whisper to somebody who has left must fail, not go to the whole table.
  const gone = to !== "all" && !hearers.some(([seat]) => seat === to);

  return (
    <div class="composer" data-in-use={tray || to !== "all" || !!voice.value}>
      {tray && <DiceTray whisper={whisperNow(chosen)} />}
      <div class="composer-row composer-choices">
        <Select
          name="Who hears it"
          value={to}
          options={[["all", "To everyone"], ...hearers, ...(gone ? [[to, "Gone"] as const] : [])]}
          onChange={setTo}
        />
        <VoiceChoice />
        <IconButton icon={Dices} label="Dice" pressed={tray} onClick={() => setTray(!tray)} />
      </div>
      <MessageBox
        placeholder="Say something, /roll 2d6 or /w gm"
        commandFor={(text) => voiced(readLine(text, chosen, people.value))}
      />
    </div>
  );
}
