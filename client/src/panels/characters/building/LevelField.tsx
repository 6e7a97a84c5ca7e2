import { SelectField } from "../../../ui/Field";
import { capital, choices } from "../../../ui/words";
import type { Guide } from "./guide";

export function LevelField(props: { guide: Guide; value: number; onChange(level: number): void }) {
  const { guide, value, onChange } = props;
  return (
    <SelectField
      label={capital(guide.level)}
      value={`${value}`}
      options={choices(...Array.from({ length: guide.mostLevel }, (_, at) => `${at + 1}`))}
      onChange={(to) => onChange(+to)}
    />
  );
}
