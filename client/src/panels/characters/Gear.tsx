import { Minus, Pencil, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { type CharacterView, type Item, newId } from "../../connection";
import { Button, IconButton } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { NumberField, Problem, TextField } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { change, reasonFor, useChange } from "./sending";

interface Place {
  character: string;
  item: string;
}

/** Sends only what was edited, so that another's change to the same item stays. */
function ItemDialog({ place, was, close }: { place: Place; was?: Item; close(): void }) {
  const [name, setName] = useState(was?.name ?? "");
  const [count, setCount] = useState<number | null>(was?.count ?? 1);
  const [note, setNote] = useState(was?.note ?? "");
  const save = () =>
    change({
      type: "put_gear",
      ...place,
      by: (count ?? 0) - (was?.count ?? 0),
      ...(name !== was?.name && { name: name.trim() }),
      ...(note !== was?.note && { note }),
    }).then(reasonFor);
  const [run, reason] = useChange();
  const remove = async () => (await run({ type: "remove_gear", ...place })).ok && close();
  return (
    <FormDialog
      title={was?.name ?? "New gear"}
      verb="Save"
      buttons={
        was && (
          <Button kind="danger" onClick={remove}>
            Remove
          </Button>
        )
      }
      onSubmit={save}
      onClose={close}
    >
      <TextField label="Name" required maxLength={80} value={name} onChange={setName} />
      <NumberField label="Count" required min={0} value={count} onChange={setCount} />
      <TextField label="Note" maxLength={500} value={note} onChange={setNote} />
      {reason && <Problem>{reason}</Problem>}
    </FormDialog>
  );
}

const editItem = (place: Place, was?: Item) =>
  openDialog((close) => <ItemDialog place={place} was={was} close={close} />);

export function Gear({ character: { id: character, gear } }: { character: CharacterView }) {
  const [run, reason] = useChange();
  const items = Object.entries(gear).sort(([, a], [, b]) => a.name.localeCompare(b.name));
  return (
    <section class="stack" aria-label="Gear">
      <h3>Gear</h3>
      {items.length === 0 && <p class="soft">Nothing carried yet.</p>}
      <ul class="list gear">
        {items.map(([item, held]) => (
          <li key={item}>
            <span class="character-name">
              <b>{held.name}</b>
              {held.note && <small class="soft">{held.note}</small>}
            </span>
            <IconButton
              icon={Minus}
              label={`One less of ${held.name}`}
              disabled={!held.count}
              onClick={() => run({ type: "put_gear", character, item, by: -1 })}
            />
            {held.count?.toLocaleString()}
            <IconButton
              icon={Plus}
              label={`One more of ${held.name}`}
              onClick={() => run({ type: "put_gear", character, item, by: 1 })}
            />
            <IconButton
              icon={Pencil}
              label={`Edit ${held.name}`}
              onClick={() => editItem({ character, item }, held)}
            />
          </li>
        ))}
      </ul>
      {reason && <Problem>{reason}</Problem>}
      <div>
        <Button small icon={Plus} onClick={() => editItem({ character, item: newId() })}>
          Add gear
        </Button>
      </div>
    </section>
  );
}
