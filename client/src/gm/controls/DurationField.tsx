import { duration } from "../../ui/duration";
import { SelectField } from "../../ui/Field";

interface DurationFieldProps {
  label: string;
  hint?: string;
  /** In seconds, where 0 is none. A value that was set through the API is offered too. */
  offered: number[];
  value: number;
  onChange(seconds: number): void;
}

export function DurationField({ offered, value, onChange, ...words }: DurationFieldProps) {
  const all = [...new Set([...offered, value])];
  return (
    <SelectField
      {...words}
      value={String(value)}
      options={all.map((each) => [String(each), each ? duration(each) : "None"])}
      onChange={(chosen) => onChange(Number(chosen))}
    />
  );
}
