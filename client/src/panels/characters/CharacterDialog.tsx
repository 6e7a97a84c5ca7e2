import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CharacterView } from "../../connection";
import { systemClient } from "../../systems";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Segments } from "../../ui/Segments";
import { Face } from "../creature/Face";
import { Health } from "../creature/Health";
import { Approval } from "./Approval";
import { Controls, PlayedBy } from "./Controls";
import { Gear } from "./Gear";
import { Money } from "./Money";
import { Notes } from "./Notes";
import { Rolling } from "./Rolling";
import { characters } from "./store";

const PAGES = [
  ["sheet", "Sheet"],
  ["gear", "Gear and money"],
  ["notes", "Notes"],
] as const;

interface Props {
  character: CharacterView;
  close(): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** The dialog of a character whose sheet is drawn from its schema. */
export function PlainCharacter({ character, close, children }: Props) {
  const [page, setPage] = useState<(typeof PAGES)[number][0]>("sheet");
  return (
    <Dialog title={character.creature.name} onClose={close}>
      <div class="character stack">
        <div class="character-heading">
          <Face of={character.creature} size="large" />
          <Health of={character.creature} />
          <PlayedBy character={character} />
        </div>
        <Controls character={character} close={close}>
          {children}
        </Controls>
        <Approval character={character} />
        <Segments label="Page" value={page} options={PAGES} onChange={(to) => setPage(to)} />
        {page === "sheet" && <Rolling character={character} />}
        {page === "gear" && <Money character={character} />}
        {page === "gear" && <Gear character={character} />}
        {page === "notes" && <Notes character={character} />}
      </div>
    </Dialog>
  );
}

/** Follows every change to the character, and closes when it is no longer this seat's. */
function CharacterDialog({ id, close }: { id: string; close(): void }) {
  const character = characters.value?.find((each) => each.id === id);
  useEffect(() => {
    if (!character) close();
  }, [character]);
  const Sheet = systemClient.value?.CharacterSheet ?? PlainCharacter;
  return character ? <Sheet character={character} close={close} /> : null;
}

export function openCharacter(id: string): void {
  openDialog((close) => <CharacterDialog id={id} close={close} />);
}
