import { Field } from "../../ui/Field";

interface SliderProps {
  label: string;
  min: number;
  max: number;
  step?: number;
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, onChange, ...range }: SliderProps) {
  return (
    <Field label={label}>
      <input
        type="range"
        {...range}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </Field>
  );
}
