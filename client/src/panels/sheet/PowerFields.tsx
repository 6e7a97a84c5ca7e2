import type { Power } from "../../connection";
import { NumberField, SelectField } from "../../ui/Field";
import { choices } from "../../ui/words";
import { boxes, type Editing } from "./boxes";
import { SaveFields } from "./SaveFields";

const KINDS = [
  ["ability", "Ability"],
  ["voidcall", "VoidCall"],
] as const;
const TERRAIN = [
  ["", "Nothing"],
  ["s", "Smoke"],
  ["~", "Difficult ground"],
  ["w", "Water"],
  ["o", "Obstacles"],
  ["_", "A chasm"],
  ["#", "Solid ground"],
  [".", "Open ground"],
] as const;
const CONDITIONS = choices("none", "prone", "restrained", "stunned");

export function PowerFields({ value, change }: Editing<Power>) {
  const box = boxes({ value, change });
  const { area, condition } = value;
  const unusual = condition && !CONDITIONS.some(([name]) => name === condition);
  return (
    <>
      {box.text("name", "Name")}
      <SelectField
        label="Kind"
        value={value.kind ?? "ability"}
        options={KINDS}
        onChange={(kind) => change({ kind })}
      />
      {box.number("actions", "Actions", 1, 0)}
      {box.number("uses", "Uses", "no limit", 0)}
      {box.number("range", "Range (ft)", 30, 0)}
      {box.toggle("master", "Master Action")}
      <SelectField
        label="Aimed at"
        value={area?.shape ?? "one"}
        options={[["one", "One creature"], ...choices("burst", "cone", "line")]}
        onChange={(shape) =>
          change(
            shape === "one"
              ? { area: undefined, terrain: undefined }
              : { area: { feet: 10, ...area, shape } },
          )
        }
      />
      {area && (
        <>
          <NumberField
            label="Area (ft)"
            place="area.feet"
            min={5}
            max={500}
            value={area.feet}
            onChange={(feet) => change({ area: { ...area, feet: feet ?? area.feet } })}
          />
          <SelectField
            label="Lays"
            value={value.terrain ?? ""}
            options={TERRAIN}
            onChange={(terrain) => change({ terrain: terrain || undefined })}
          />
        </>
      )}
      {!value.save && box.number("bonus", "To hit", "no roll")}
      {value.bonus == null && <SaveFields value={value} change={change} />}
      {box.text("damage", "Damage", "none")}
      {box.text("healing", "Healing", "none")}
      <SelectField<NonNullable<Power["condition"]> | "none">
        label="Condition"
        value={condition ?? "none"}
        options={unusual ? [...CONDITIONS, ...choices(condition)] : CONDITIONS}
        onChange={(name) => change({ condition: name === "none" ? undefined : name })}
      />
      {condition && box.number("rounds", "For rounds", "until removed", 0)}
    </>
  );
}
