/** Damage and healing for some creatures, from one roll. */
import { useState } from "preact/hooks";
import { NumberField, TextField, Toggle } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { problemWith } from "../orders";
import { NameField } from "./NameField";
import { abilities, damageTypes, takesDc } from "./suggestions";
import { named, type TargetsProps } from "./targets";

function DiceField(props: { value: string; onChange(value: string): void }) {
  return <TextField label="Dice or a number" placeholder="2d6+3" required {...props} />;
}

export function DamageDialog({ targets, onClose }: TargetsProps) {
  const [dice, setDice] = useState("");
  const [type, setType] = useState("");
  const [saves, setSaves] = useState(false);
  const [ability, setAbility] = useState("");
  const [dc, setDc] = useState<number | null>(null);
  const [half, setHalf] = useState(true);
  const save = saves ? { ability: ability.trim(), dc: dc ?? 0, half } : null;
  return (
    <FormDialog
      title={`Damage ${named(targets)}`}
      verb="Deal it"
      onClose={onClose}
      onSubmit={() => problemWith({ type: "gm_damage", targets, dice, damage_type: type, save })}
    >
      <div class="gm-pair">
        <DiceField value={dice} onChange={setDice} />
        <NameField
          label="Type"
          placeholder="None"
          value={type}
          onChange={setType}
          suggestions={damageTypes()}
        />
      </div>
      <Toggle label="Each rolls a save" value={saves} onChange={setSaves} />
      {saves && (
        <>
          <div class="gm-pair">
            <NameField
              label="Save"
              required
              value={ability}
              onChange={setAbility}
              suggestions={abilities("save")}
            />
            {takesDc(ability) && <NumberField label="DC" required value={dc} onChange={setDc} />}
          </div>
          <Toggle
            label="A success takes half"
            hint="Otherwise it takes none."
            value={half}
            onChange={setHalf}
          />
        </>
      )}
    </FormDialog>
  );
}

export function HealDialog({ targets, onClose }: TargetsProps) {
  const [dice, setDice] = useState("");
  return (
    <FormDialog
      title={`Heal ${named(targets)}`}
      verb="Heal"
      onClose={onClose}
      onSubmit={() => problemWith({ type: "gm_heal", targets, dice })}
    >
      <DiceField value={dice} onChange={setDice} />
    </FormDialog>
  );
}
