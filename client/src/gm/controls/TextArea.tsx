import { Field } from "../../ui/Field";

interface TextAreaProps {
  label: string;
  hint: string;
  maxLength: number;
  required?: boolean;
  value: string;
  onChange(value: string): void;
}

export function TextArea({ label, hint, onChange, ...box }: TextAreaProps) {
  return (
    <Field label={label} hint={hint}>
      <textarea rows={9} {...box} onInput={(event) => onChange(event.currentTarget.value)} />
    </Field>
  );
}
