import { useState } from "preact/hooks";
import { type CharacterView, log, manifest } from "../../connection";
import { systemClient } from "../../systems";
import { Problem, Toggle } from "../../ui/Field";
import { Conditions } from "../creature/Conditions";
import { Effects } from "../creature/Effects";
import { SheetFacts } from "../creature/SheetFacts";
import { EventLine } from "../log/EventLine";
import { useChange } from "./sending";

/** The sheet, with a button for each number. The dialog covers the log, so it shows the roll. */
export function Rolling({ character }: { character: CharacterView }) {
  const { id, creature, token } = character;
  const [run, reason] = useChange();
  const [isSave, setSave] = useState(false);
  const [seq, setSeq] = useState<number | null>(null);
  async function roll(ability: string): Promise<void> {
    const kind = isSave ? "save" : "check";
    setSeq((await run({ type: "roll_character", character: id, ability, kind })).seq ?? null);
  }
  const line = log.value.findLast((entry) => entry.seq === seq)?.events.find(({ roll }) => roll);
  const Pools = systemClient.value?.Pools;
  return (
    <>
      {Pools && <Pools character={character} />}
      <Conditions body={creature} />
      <Effects id={token ?? ""} body={creature} />
      {creature.sheet && <SheetFacts sheet={creature.sheet} roll={roll} />}
      {!!manifest.value?.saves.length && (
        <Toggle label="Roll as a saving throw" value={isSave} onChange={setSave} />
      )}
      <div class="character-roll" role="status">
        {reason ? <Problem>{reason}</Problem> : line && <EventLine key={seq} event={line} />}
      </div>
    </>
  );
}
