/** A character's sheet, as a fifth-edition player knows it. */
import { Hammer } from "lucide-preact";
import { useState } from "preact/hooks";
import { type CharacterView, type Command, log } from "../../../connection";
import { Approval } from "../../../panels/characters/Approval";
import { Controls, PlayedBy } from "../../../panels/characters/Controls";
import { Gear } from "../../../panels/characters/Gear";
import { Money } from "../../../panels/characters/Money";
import { Notes } from "../../../panels/characters/Notes";
import { useChange } from "../../../panels/characters/sending";
import { Conditions } from "../../../panels/creature/Conditions";
import { Effects } from "../../../panels/creature/Effects";
import { Face } from "../../../panels/creature/Face";
import { EventLine } from "../../../panels/log/EventLine";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { Problem, Toggle } from "../../../ui/Field";
import { Segments } from "../../../ui/Segments";
import { choices } from "../../../ui/words";
import { Abilities } from "./Abilities";
import { Builder } from "./Builder";
import { buildOf, sheetOf, summaryOf } from "./build";
import { Equipment } from "./Equipment";
import { Progress } from "./Experience";
import { Features, mayRebuild, Spells } from "./Features";
import { Fighting } from "./Fighting";
import { buildSaver, draftOf } from "./saving";
import { Vitals } from "./Vitals";
import "./building.css";
import "./sheet.css";

const PAGES = choices<string>("sheet", "spells", "features", "gear", "notes");

function rebuild(character: CharacterView): void {
  const [start, write] = [draftOf(character), buildSaver(character)];
  // A plan leaves out whatever has its default, which must not stay as it was.
  const cleared = Object.fromEntries(Object.keys(start.build).map((key) => [key, undefined]));
  openDialog((close) => (
    <Dialog title={`Rebuild ${start.name}`} wide onClose={close}>
      <Builder
        start={start}
        onSave={({ build, ...rest }) => write(() => ({ ...cleared, ...build }), rest)}
        onClose={close}
      />
    </Dialog>
  ));
}

/** What waits, without all that follows from it. A new character is judged by its sheet. */
function briefly(character: CharacterView): CharacterView {
  const { proposal, approved } = character;
  if (!proposal || !buildOf(sheetOf(character))) return character;
  const differences = proposal.differences.flatMap((one) => {
    const [field = "", ...within] = one.place;
    if (!approved || ["workings", "features", "counters", "habits"].includes(field)) return [];
    return { ...one, place: field === "build" && within.length ? within : one.place };
  });
  return { ...character, proposal: { ...proposal, differences } };
}

export function CharacterSheet({ character, close }: { character: CharacterView; close(): void }) {
  const { id, creature, token } = character;
  const [page, setPage] = useState("sheet");
  const [explained, setExplained] = useState(false);
  const [send, reason] = useChange();
  const [seq, setSeq] = useState<number | null>(null);
  const run = async (command: Command) => setSeq((await send(command)).seq ?? null);
  function turnTo(next: string): void {
    setPage(next);
    setSeq(null);
  }
  // The dialog covers the log, so it shows the roll.
  const line = log.value.findLast((entry) => entry.seq === seq)?.events.find(({ roll }) => roll);
  return (
    <Dialog title={creature.name} wide onClose={close}>
      <div class="hero-sheet stack">
        <header class="hero-heading" tabIndex={-1} data-first>
          <Face of={creature} size="large" />
          <div>
            <b class="hero-summary">{summaryOf(sheetOf(character))}</b>
            <Progress character={character} />
          </div>
          <PlayedBy character={character} />
        </header>
        <Controls character={character} close={close}>
          {mayRebuild(character) && (
            <Button small icon={Hammer} onClick={() => rebuild(character)}>
              Rebuild
            </Button>
          )}
        </Controls>
        <Approval character={briefly(character)} />
        <Segments label="Page" value={page} options={PAGES} onChange={turnTo} />
        {page === "sheet" && (
          <>
            <Vitals
              character={character}
              spend={() => token && run({ type: "hit_die", actor: token })}
            />
            <Conditions body={creature} />
            <Effects id={token ?? ""} body={{ ...creature, pools: [] }} />
            <div class="hero-columns">
              <Abilities
                character={character}
                explained={explained}
                roll={(ability, kind) =>
                  run({ type: "roll_character", character: id, ability, kind })
                }
              />
              <div class="stack">
                <Fighting character={character} explained={explained} />
                <Toggle
                  label="Show where every figure comes from"
                  value={explained}
                  onChange={setExplained}
                />
              </div>
            </div>
          </>
        )}
        {page === "spells" && <Spells character={character} />}
        {page === "features" && <Features character={character} />}
        {page === "gear" && (
          <div class="hero-columns">
            <Equipment character={character} run={run} />
            <div class="stack">
              <Money character={character} />
              <Gear character={character} />
            </div>
          </div>
        )}
        {page === "notes" && <Notes character={character} />}
        <div class="character-roll" role="status">
          {reason ? <Problem>{reason}</Problem> : line && <EventLine key={seq} event={line} />}
        </div>
      </div>
    </Dialog>
  );
}
