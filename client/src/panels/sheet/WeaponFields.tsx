import type { Weapon } from "../../connection";
import { NumberField, SelectField } from "../../ui/Field";
import { choices } from "../../ui/words";
import { boxes, type Editing } from "./boxes";
import { SaveFields } from "./SaveFields";

const FIRST_RANGE: Record<string, [number, number]> = { ranged: [30, 120], splash: [15, 30] };

export function WeaponFields({ value, change }: Editing<Weapon>) {
  const box = boxes({ value, change });
  const kind = value.kind ?? "melee";
  const [normal, long] = value.range ?? FIRST_RANGE[kind] ?? [0, 0];
  const notThrown = { harms: undefined, save: undefined, count: undefined };
  return (
    <>
      {box.text("name", "Name")}
      <SelectField
        label="Kind"
        value={kind}
        options={choices("melee", "ranged", "splash")}
        onChange={(next) => change({ kind: next, range: FIRST_RANGE[next], ...notThrown })}
      />
      {kind !== "splash" && box.number("bonus", "To hit", 0)}
      {box.text("damage", "Damage", "1d8+2")}
      {kind === "melee" ? (
        box.number("reach", "Reach (ft)", 5, 0)
      ) : (
        <>
          <NumberField
            label="Range (ft)"
            place="range[0]"
            min={0}
            value={normal}
            onChange={(feet) => change({ range: [feet ?? normal, long] })}
          />
          <NumberField
            label="Long range (ft)"
            place="range[1]"
            min={normal}
            value={long}
            onChange={(feet) => change({ range: [normal, feet ?? long] })}
          />
        </>
      )}
      {kind === "splash" && (
        <>
          {box.number("count", "How many", "no limit", 0)}
          {box.text("harms", "Harms only the tag", "anyone")}
          <SaveFields value={value} change={change} />
        </>
      )}
    </>
  );
}
