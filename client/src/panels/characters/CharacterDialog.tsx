import { Download, MapPin, Pencil, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { apiUrl, type CharacterView, presence, view } from "../../connection";
import { creature as inView, isGm } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Problem, SelectField } from "../../ui/Field";
import { confirmed } from "../../ui/FormDialog";
import { Segments } from "../../ui/Segments";
import { Face } from "../creature/Face";
import { Health } from "../creature/Health";
import { Approval } from "./Approval";
import { editCharacter, mayEdit } from "./editing";
import { Gear } from "./Gear";
import { Money } from "./Money";
import { Notes } from "./Notes";
import { Rolling } from "./Rolling";
import { change, reasonFor, useChange } from "./sending";
import { characters } from "./store";

const PAGES = [
  ["sheet", "Sheet"],
  ["gear", "Gear and money"],
  ["notes", "Notes"],
] as const;

function discard({ id, creature }: CharacterView): void {
  const outcome = `${creature.name} goes, with its gear, notes and tokens. The GM’s undo brings it back.`;
  confirmed("Delete the character", outcome, () =>
    change({ type: "delete_character", character: id }).then(reasonFor),
  );
}

function Heading({ character, close }: { character: CharacterView; close(): void }) {
  const { id, creature, token, approved } = character;
  const [run, reason] = useChange();
  const players = presence.value?.seats.filter(({ role }) => role === "player") ?? [];
  const place = async () => (await run({ type: "place_character", character: id })).ok && close();
  return (
    <>
      <div class="character-heading">
        <Face of={creature} size="large" />
        <Health of={creature} />
        {isGm.value && (
          <SelectField
            label="Played by"
            value={`${creature.owner ?? ""}`}
            options={[
              ["", "Nobody"],
              ...players.map(({ seat, name }) => [`${seat}`, name] as const),
            ]}
            onChange={(seat) =>
              run({ type: "assign_character", character: id, seat: +seat || null })
            }
          />
        )}
      </div>
      <div class="row">
        {approved && view.value?.scene && !inView(token) && (
          <Button small kind="primary" icon={MapPin} onClick={place}>
            Put on the board
          </Button>
        )}
        {mayEdit(character) && (
          <Button small icon={Pencil} onClick={() => editCharacter(character)}>
            Edit sheet
          </Button>
        )}
        <a class="button small" href={apiUrl("characters/export/", { id })} download>
          <Download size={16} aria-hidden />
          Save to a file
        </a>
        {(isGm.value || !approved) && (
          <Button small kind="danger" icon={Trash2} onClick={() => discard(character)}>
            Delete
          </Button>
        )}
      </div>
      {reason && <Problem>{reason}</Problem>}
    </>
  );
}

/** Follows every change to the character, and closes when it is no longer this seat's. */
function CharacterDialog({ id, close }: { id: string; close(): void }) {
  const character = characters.value?.find((each) => each.id === id);
  const [page, setPage] = useState<(typeof PAGES)[number][0]>("sheet");
  useEffect(() => {
    if (!character) close();
  }, [character]);
  if (!character) return null;
  return (
    <Dialog title={character.creature.name} onClose={close}>
      <div class="character stack">
        <Heading character={character} close={close} />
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

export function openCharacter(id: string): void {
  openDialog((close) => <CharacterDialog id={id} close={close} />);
}
