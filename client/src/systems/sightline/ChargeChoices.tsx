import { actor } from "../../tools/play/actor";
import * as chosen from "../../tools/play/choices";
import { Select } from "../../ui/Field";
import { Segments } from "../../ui/Segments";
import { counted } from "../../ui/words";
import { sheetOf } from "./sheet";

export function ChargeChoices() {
  const melee = sheetOf(actor.value)?.weapons.filter(({ kind }) => kind === "melee") ?? [];
  return (
    <>
      <Segments
        label="Actions to spend"
        value={chosen.chargeActions.value ?? 0}
        options={[
          [0, "Best"],
          ...[1, 2].map((count) => [count, counted(count, "Action")] as const),
        ]}
        onChange={(count) => {
          chosen.chargeActions.value = count || null;
        }}
      />
      {melee.length > 1 && (
        <Select
          name="Weapon"
          value={chosen.chargeWeapon.value ?? melee[0]?.name ?? ""}
          options={melee.map(({ name }) => [name, name])}
          onChange={(name) => {
            chosen.chargeWeapon.value = name;
          }}
        />
      )}
    </>
  );
}
