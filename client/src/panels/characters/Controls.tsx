/** What can be done with a character as a whole. */
import { Download, MapPin, Pencil, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { apiUrl, type CharacterView, presence, view } from "../../connection";
import { creature as inView, isGm } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { Problem, SelectField } from "../../ui/Field";
import { confirmed } from "../../ui/FormDialog";
import { editCharacter, mayEdit } from "./editing";
import { change, reasonFor, useChange } from "./sending";

function discard({ id, creature }: CharacterView): void {
  const outcome = `${creature.name} goes, with its gear, notes and tokens. The GM’s undo brings it back.`;
  confirmed("Delete the character", outcome, () =>
    change({ type: "delete_character", character: id }).then(reasonFor),
  );
}

export function PlayedBy({ character: { id, creature } }: { character: CharacterView }) {
  const [run, reason] = useChange();
  const players = presence.value?.seats.filter(({ role }) => role === "player") ?? [];
  if (!isGm.value) return null;
  return (
    <SelectField
      label="Played by"
      error={reason}
      value={`${creature.owner ?? ""}`}
      options={[["", "Nobody"], ...players.map(({ seat, name }) => [`${seat}`, name] as const)]}
      onChange={(seat) => run({ type: "assign_character", character: id, seat: +seat || null })}
    />
  );
}

interface ControlsProps {
  character: CharacterView;
  close(): void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Controls({ character, close, children }: ControlsProps) {
  const { id, token, approved } = character;
  const [run, reason] = useChange();
  // A player's character goes beside its side, so the GM places the first.
  const hasCompany = Object.values(view.value?.creatures ?? {}).some(
    ({ side }) => side === character.creature.side,
  );
  const place = async () => (await run({ type: "place_character", character: id })).ok && close();
  return (
    <>
      <div class="row">
        {approved && view.value?.scene && !inView(token) && (isGm.value || hasCompany) && (
          <Button small kind="primary" icon={MapPin} onClick={place}>
            Put on the board
          </Button>
        )}
        {children}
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
