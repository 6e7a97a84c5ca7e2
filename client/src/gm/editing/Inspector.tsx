/** The controls for whatever is selected. A change goes to every selected piece of its type. */
import { ClipboardPaste, Copy, Pencil, Split, Trash2 } from "lucide-preact";
import { between } from "../../board";
import { Button } from "../../ui/Button";
import { SelectField, Toggle } from "../../ui/Field";
import { Segments } from "../../ui/Segments";
import { choices, counted, listed } from "../../ui/words";
import { order } from "../orders";
import { LightFields } from "./lights";
import { editNote } from "./notes";
import { only, type WallPiece } from "./pieces";
import { clipboard, copy, edit, paste, remove, selection, splitWall } from "./selection";
import { WALL_KINDS } from "./walls";

function WallFields({ walls }: { walls: WallPiece[] }) {
  const [first] = walls;
  if (!first) return null;
  const doors = walls.filter((wall) => wall.kind === "door");
  const setDoors = (change: object) =>
    order(...doors.map(({ id }) => ({ type: "gm_door" as const, door: id, ...change })));
  const kinds = new Set(walls.map((wall) => wall.kind));
  return (
    <>
      <SelectField
        label="Kind"
        value={kinds.size > 1 ? "mixed" : first.kind}
        options={kinds.size > 1 ? [["mixed", "Several"], ...WALL_KINDS] : WALL_KINDS}
        onChange={(kind) => {
          if (kind === "mixed") return;
          edit({ put: walls.map(({ type, id, from, to }) => ({ type, id, from, to, kind })) });
        }}
      />
      {doors[0] && (
        <>
          <Segments
            label="The door is"
            value={doors[0].state ?? "closed"}
            options={choices("open", "closed", "locked")}
            onChange={(state) => setDoors({ state })}
          />
          <Toggle
            label="Secret"
            hint="Players see a plain wall."
            value={doors.every((door) => door.secret)}
            onChange={(secret) => setDoors({ secret })}
          />
        </>
      )}
      {walls.length === 1 && (
        <Button
          small
          icon={Split}
          onClick={() => splitWall(first, between(first.from, first.to, 0.5))}
        >
          Split in two
        </Button>
      )}
    </>
  );
}

export function Inspector() {
  const held = selection.value;
  const [lights, notes] = [only("light", held), only("note", held)];
  const [note] = notes;
  const creatures = only("creature", held);
  const hide = (hidden: boolean) =>
    order(...creatures.map(({ id }) => ({ type: "edit_creature" as const, target: id, hidden })));
  const tally = (["wall", "light", "note", "creature"] as const)
    .filter((type) => only(type, held).length)
    .map((type) => counted(only(type, held).length, type));
  return (
    <>
      {held.length > 0 && <strong role="status">{listed(tally)} selected</strong>}
      <WallFields walls={only("wall", held)} />
      {lights[0] && (
        <LightFields
          light={lights[0]}
          onChange={(change) => edit({ put: lights.map((light) => ({ ...light, ...change })) })}
        />
      )}
      {creatures.length > 0 && (
        <Toggle
          label="Hidden from players"
          value={creatures.every((each) => each.hidden)}
          onChange={hide}
        />
      )}
      {note && notes.length === 1 && (
        <>
          <p class="gm-note">{note.text}</p>
          <Button small icon={Pencil} onClick={() => editNote(note)}>
            Edit the note
          </Button>
        </>
      )}
      <div class="row">
        {held.length > 0 && (
          <>
            <Button small icon={Copy} onClick={copy}>
              Copy
            </Button>
            <Button small icon={Trash2} kind="danger" onClick={remove}>
              Delete
            </Button>
          </>
        )}
        {clipboard.value.length > 0 && (
          <Button small icon={ClipboardPaste} onClick={paste}>
            Paste
          </Button>
        )}
      </div>
    </>
  );
}
