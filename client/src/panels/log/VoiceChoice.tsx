import { live, page, you } from "../../connection";
import { Select } from "../../ui/Field";
import { characters } from "../characters/store";
import { type Voice, voice } from "./voice";

const [ONESELF, ANYBODY] = ["oneself", "anybody"];
const keyOf = ({ speaker }: Voice) => JSON.stringify(speaker);

/** A player's own characters and creatures. For the GM, everybody's. */
function voices(): Voice[] {
  const mine = ({ owner }: { owner?: number | null }) =>
    page.role === "gm" || owner === you.value?.seat;
  const played = (characters.value ?? []).filter(({ creature }) => mine(creature));
  const others = Object.entries(live.value?.view.creatures ?? {}).filter(
    ([id, creature]) => mine(creature) && !played.some(({ token }) => token === id),
  );
  return [
    ...played.map(({ id, creature }) => ({ label: creature.name, speaker: { character: id } })),
    ...others.map(([id, { name }]) => ({ label: name, speaker: { creature: id } })),
  ];
}

export function VoiceChoice() {
  const chosen = voice.value ? [voice.value] : [];
  const all = new Map([...voices(), ...chosen].map((each) => [keyOf(each), each]));
  if (!all.size && page.role !== "gm") return null;
  const choose = (key: string) => {
    voice.value = all.get(key) ?? null;
    if (key === ANYBODY) void import("./VoiceDialog").then(({ askForVoice }) => askForVoice());
  };
  return (
    <Select
      name="Speak as"
      value={voice.value ? keyOf(voice.value) : ONESELF}
      options={[
        [ONESELF, "As yourself"],
        ...(page.role === "gm" ? [[ANYBODY, "As somebody else…"] as const] : []),
        ...[...all].map(([key, { label }]) => [key, `As ${label}`] as const),
      ]}
      onChange={choose}
    />
  );
}
