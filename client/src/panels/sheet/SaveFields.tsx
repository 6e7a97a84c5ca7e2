import type { Save } from "../../connection";
import { NumberField, TextField, Toggle } from "../../ui/Field";

import type { Editing } from "./boxes";

export function SaveFields({ value: { save }, change }: Editing<{ save?: Save | null }>) {
  return (
    <>
      <TextField
        label="Save"
        place="save.ability"
        list="abilities"
        placeholder="none"
        value={save?.ability ?? ""}
        onChange={(typed) =>
          change({
            save: typed
              ? { dc: 12, half: false, ...save, ability: typed.toLowerCase() }
              : undefined,
          })
        }
      />
      {save && (
        <>
          <NumberField
            label="Save DC"
            place="save.dc"
            required
            value={save.dc}
            onChange={(dc) => change({ save: { ...save, dc: dc ?? save.dc } })}
          />
          <Toggle
            label="Half on a save"
            value={Boolean(save.half)}
            onChange={(half) => change({ save: { ...save, half } })}
          />
        </>
      )}
    </>
  );
}
