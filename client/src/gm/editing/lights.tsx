import { signal } from "@preact/signals";
import { fromUnits, toUnits, unit } from "../../board";
import { type Light, newId } from "../../connection";
import { Field } from "../../ui/Field";
import { Entry } from "../controls/Entry";
import { FINEST, roundTo } from "../plane";
import { pickingTool } from "./picking";
import type { LightPiece } from "./pieces";
import { edit, select } from "./selection";

type Glow = Required<Omit<Light, "at">>;

/** A new light is like the last one that was changed. */
const usual = signal<Glow>({ feet: 20, colour: "#ffd9a0" });

export const lightsTool = pickingTool({
  name: "Lights",
  type: "light",
  create({ at }) {
    const light: LightPiece = {
      type: "light",
      id: newId(),
      at: roundTo(at, FINEST),
      ...usual.value,
    };
    select([light]);
    edit({ put: [light] });
  },
});

interface LightFieldsProps {
  light: Light;
  onChange(change: Partial<Glow>): Promise<boolean>;
}

export function LightFields({ light, onChange }: LightFieldsProps) {
  const change = async (part: Partial<Glow>) => {
    if (await onChange(part)) usual.value = { ...usual.value, ...part };
  };
  return (
    <div class="gm-pair">
      <Entry
        label={`Reach (${unit()})`}
        numeric
        value={toUnits(light.feet)}
        onEnter={(reach) => change({ feet: fromUnits(Number(reach)) })}
      />
      <Field label="Colour">
        <input
          type="color"
          value={light.colour}
          onChange={(event) => change({ colour: event.currentTarget.value })}
        />
      </Field>
    </div>
  );
}
