/** The dialog of a character that is built from choices. Its system draws the pages. */
import { Hammer } from "lucide-preact";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { type BaseSheet, type CharacterView, type Command, log } from "../../../connection";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Field";
import { Segments } from "../../../ui/Segments";
import { choices } from "../../../ui/words";
import { Face } from "../../creature/Face";
import { EventLine } from "../../log/EventLine";
import { Approval } from "../Approval";
import { Controls, PlayedBy } from "../Controls";
import { mayEdit } from "../editing";
import { Notes } from "../Notes";
import { useChange } from "../sending";
import { Builder } from "./Builder";
import { buildIn, type Guide } from "./guide";
import { draftOf, saverOfBuild } from "./saving";
import "./building.css";
import "./sheet.css";

export const mayRebuild = (character: CharacterView) =>
  !!buildIn(character.creature.sheet) && mayEdit(character);

/** A character with no build is given one. */
export function rebuild(guide: Guide, character: CharacterView): void {
  const [draft, write] = [draftOf(character), saverOfBuild(character)];
  const start = { ...draft, build: draft.build ?? { [guide.origins[0]]: guide.usual } };
  // A plan leaves out whatever has its default, which must not stay as it was.
  const cleared = Object.fromEntries(Object.keys(start.build).map((key) => [key, undefined]));
  openDialog((close) => (
    <Dialog title={`Rebuild ${start.name}`} wide onClose={close}>
      <Builder
        guide={guide}
        start={start}
        onSave={({ build, ...rest }) => write(() => ({ ...cleared, ...build }), rest)}
        onClose={close}
      />
    </Dialog>
  ));
}

/** What waits, without all that follows from it. A new character is judged by its sheet. */
function briefly(character: CharacterView, derived: string[]): CharacterView {
  const { proposal, approved } = character;
  if (!proposal || !buildIn(character.creature.sheet)) return character;
  const differences = proposal.differences.flatMap((one) => {
    const [field = "", ...within] = one.place;
    if (!approved || ["workings", ...derived].includes(field)) return [];
    return { ...one, place: field === "build" && within.length ? within : one.place };
  });
  return { ...character, proposal: { ...proposal, differences } };
}

export interface PageProps {
  page: string;
  character: CharacterView;
  /** Sends a command, and shows what came of it. */
  run(command: Command): void;
}

interface Props {
  guide: Guide;
  character: CharacterView;
  close(): void;
  /** Before that of the notes. The first is `sheet`. */
  pages: string[];
  Page: ComponentType<PageProps>;
  /** Under its summary. */
  Progress: ComponentType<{ character: CharacterView }>;
  /** Fields of the sheet that are too long to show among the changes that wait for approval. */
  derived: string[];
}

export function SheetDialog({ guide, character, close, pages, Page, Progress, derived }: Props) {
  const { creature } = character;
  const [page, setPage] = useState("sheet");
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
            <b class="hero-summary">{guide.summary(creature.sheet as BaseSheet)}</b>
            <Progress character={character} />
          </div>
          <PlayedBy character={character} />
        </header>
        <Controls character={character} close={close}>
          {mayRebuild(character) && (
            <Button small icon={Hammer} onClick={() => rebuild(guide, character)}>
              Rebuild
            </Button>
          )}
        </Controls>
        <Approval character={briefly(character, derived)} />
        <Segments
          label="Page"
          value={page}
          options={choices(...pages, "notes")}
          onChange={turnTo}
        />
        <Page {...{ page, character, run }} />
        {page === "notes" && <Notes character={character} />}
        <div class="character-roll" role="status">
          {reason ? <Problem>{reason}</Problem> : line && <EventLine key={seq} event={line} />}
        </div>
      </div>
    </Dialog>
  );
}
