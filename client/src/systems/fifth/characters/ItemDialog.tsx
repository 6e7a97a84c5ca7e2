/** A group's own item. */
import { useState } from "preact/hooks";
import type { BuildSearch, CharacterView } from "../../../connection";
import { useAnswer } from "../../../panels/characters/building/answers";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { NumberField, SelectField, TextField, Toggle } from "../../../ui/Field";
import { FormDialog } from "../../../ui/FormDialog";
import { editFeature } from "../FeatureDialog";
import type { Gear } from "./build";
import { buildSaver } from "./saving";

function ItemDialog(props: { character: CharacterView; was?: Gear; close(): void }) {
  const { character, was, close } = props;
  const [item, setItem] = useState<Gear>(was ?? { name: "", equipped: false });
  const [write] = useState(() => buildSaver(character));
  const [known] = useAnswer<BuildSearch>("characters/search/", { kind: "gear" });
  const change = (part: Partial<Gear>) => setItem((old) => ({ ...old, ...part }));
  const plain = known?.found.filter(({ group }) => /weapons|Armour/.test(group ?? "")) ?? [];
  const name = item.name.trim();
  const editPower = () =>
    editFeature(item.feature ?? { name: "", kind: "item" }, async (feature) => {
      change({ feature });
      return null;
    });
  const feature = item.feature ?? (item.like ? null : { name, cost: "passive" as const });
  const save = () =>
    write(({ gear = [] }) => ({
      gear: [...gear.filter((one) => one.name !== was?.name), { ...item, name, feature }],
    }));
  return (
    <FormDialog title={was?.name ?? "Your own item"} verb="Save" onSubmit={save} onClose={close}>
      <TextField
        label="Name"
        required
        maxLength={80}
        value={item.name}
        onChange={(name) => change({ name })}
      />
      <div class="fields">
        <SelectField
          label="Counts as"
          value={item.like ?? ""}
          options={[["", "Nothing"], ...plain.map(({ name }) => [name, name] as const)]}
          onChange={(like) => change({ like })}
        />
        {item.like && (
          <NumberField
            label="Bonus"
            min={-5}
            max={5}
            value={item.bonus ?? 0}
            onChange={(bonus) => change({ bonus: bonus ?? 0 })}
          />
        )}
        <NumberField
          label="Count"
          required
          min={1}
          max={9999}
          value={item.count ?? 1}
          onChange={(count) => change({ count: count ?? 1 })}
        />
      </div>
      <div class="row">
        <Button small onClick={editPower}>
          {item.feature ? `Edit ${item.feature.name}` : "Say what it does"}
        </Button>
        {item.feature && (
          <Toggle
            label="Used up, like a potion"
            value={!!item.used_up}
            onChange={(used_up) => change({ used_up })}
          />
        )}
      </div>
    </FormDialog>
  );
}

export const editItem = (character: CharacterView, was?: Gear) =>
  openDialog((close) => <ItemDialog character={character} was={was} close={close} />);
