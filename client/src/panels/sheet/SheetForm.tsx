import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Power, Sheet, Weapon } from "../../connection";
import { SelectField, Toggle } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { type Reason, Within } from "../../ui/faults";
import { choices } from "../../ui/words";
import { boxes } from "./boxes";
import { EditedList } from "./EditedList";
import { Habits } from "./Habits";
import { Modifiers } from "./Modifiers";
import { PowerFields } from "./PowerFields";
import { portraitPicker } from "./portraitPicker";
import { WeaponFields } from "./WeaponFields";
import { WordsField } from "./WordsField";
import "./sheet.css";

const SIZES = choices(
  ...(["fine", "diminutive", "tiny", "small", "medium"] as const),
  ...(["large", "huge", "gargantuan", "colossal"] as const),
);
const SLIPS = "slips_past_enemies";

interface SheetFormProps {
  /** Read once: whatever happens at the table afterwards leaves the typing alone. */
  sheet: Sheet;
  /** Resolves to the reason why it was not saved, or to null. */
  onSave(sheet: Sheet): Promise<Reason | null>;
  onCancel(): void;
  extra?(draft: Sheet, change: (part: Partial<Sheet>) => void): ComponentChildren;
  /** More buttons, at the left of the footer. */
  buttons?(draft: Sheet): ComponentChildren;
}

export function SheetForm({ sheet, onSave, onCancel, extra, buttons }: SheetFormProps) {
  const [draft, setDraft] = useState(sheet);
  const change = (part: Partial<Sheet>) => setDraft((old) => ({ ...old, ...part }));
  const box = boxes({ value: draft, change });
  const Picker = portraitPicker.value;
  const traits = draft.traits ?? [];
  return (
    <Form
      class="sheet-form"
      verb="Save"
      buttons={buttons?.(draft)}
      onSubmit={() => onSave(draft)}
      onClose={onCancel}
    >
      <Within place="sheet">
        <div class="fields wider">
          {box.text("name", "Name")}
          {box.text("alias", "What enemies call it", "its name")}
          <SelectField
            label="Size"
            value={draft.size ?? "medium"}
            options={SIZES}
            onChange={(size) => change({ size })}
          />
          {extra?.(draft, change)}
        </div>
        {Picker && (
          <Picker value={draft.portrait ?? ""} onChange={(portrait) => change({ portrait })} />
        )}
        <div class="fields">
          {box.number("max_health", "Health", 10, 1)}
          {box.number("ac", "AC", 10)}
          {box.number("cmd", "CMD", 10)}
          {box.number("speed", "Speed (ft)", 30, 0)}
          {box.number("fly_speed", "Flying (ft)", 0, 0)}
          {box.number("swim_speed", "Swimming (ft)", 0, 0)}
        </div>
        <h3>Weapons</h3>
        <EditedList<Weapon>
          noun="weapon"
          items={draft.weapons ?? []}
          blank={{ name: "", damage: "1d6" } as Weapon}
          Fields={WeaponFields}
          onChange={(weapons) => change({ weapons })}
        />
        <h3>Powers and VoidCalls</h3>
        <EditedList<Power>
          noun="power"
          items={draft.powers ?? []}
          blank={{ name: "" } as Power}
          Fields={PowerFields}
          onChange={(powers) => change({ powers })}
        />
        <h3>Modifiers</h3>
        <Modifiers value={draft} change={change} />
        <h3>Senses and habits</h3>
        <div class="fields">
          {box.number("darkvision", "Darkvision (ft)", 0, 0)}
          {box.number("torch", "Carried light (ft)", 0, 0)}
          {box.number("max_grapples", "Can hold", 1, 0)}
          <WordsField label="Tags" value={draft.tags ?? []} onChange={(tags) => change({ tags })} />
          <Habits value={draft} change={change} />
        </div>
        {box.toggle("minion", "A minion: it dies at 0 Health")}
        <Toggle
          label="Slips past enemies"
          value={traits.includes(SLIPS)}
          onChange={(on) =>
            change({ traits: on ? [...traits, SLIPS] : traits.filter((trait) => trait !== SLIPS) })
          }
        />
      </Within>
    </Form>
  );
}
