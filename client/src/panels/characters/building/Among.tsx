import type { CreatureView } from "../../../connection";
import { Toggles } from "../../../ui/Field";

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
      <Toggles options={all.map(([id, { name }]) => [id, name])} {...{ value, onChange }} />
    </fieldset>
  );
}
