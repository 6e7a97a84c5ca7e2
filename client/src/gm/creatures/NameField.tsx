import { useId } from "preact/hooks";
import { TextField } from "../../ui/Field";

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
  suggestions: readonly string[];
  required?: boolean;
  placeholder?: string;
}

/** A box that offers some names, and takes any. */
export function NameField({ suggestions, ...rest }: Props) {
  const list = useId();
  return (
    <>
      <TextField {...rest} list={list} maxLength={80} autocomplete="off" />
      <datalist id={list}>
        {suggestions.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
