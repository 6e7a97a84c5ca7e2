import type { CreatureView } from "../../../connection";
import { Toggle } from "../../../ui/Field";

interface Props {
  all: [string, CreatureView][];
  value: string[];
  onChange(ids: string[]): void;
}

/** Those whom the GM rewards. */
export function Among({ all, value, onChange }: Props) {
  return (
    <fieldset>
      <legend class="soft">Among</legend>
      {all.map(([id, { name }]) => (
        <Toggle
          key={id}
          label={name}
          value={value.includes(id)}
          onChange={(on) => onChange(on ? [...value, id] : value.filter((other) => other !== id))}
        />
      ))}
    </fieldset>
  );
}
