import { useState } from "preact/hooks";
import { TextField } from "../../ui/Field";

interface WordsProps {
  label: string;
  value: readonly string[];
  onChange(words: string[]): void;
}

export function WordsField({ label, value, onChange }: WordsProps) {
  const [typed, setTyped] = useState(value.join(", "));
  const read = (text: string) => {
    setTyped(text);
    onChange(text.split(",").flatMap((word) => word.trim() || []));
  };
  return (
    <TextField
      label={label}
      place={label.toLowerCase()}
      placeholder="with commas"
      value={typed}
      onChange={read}
    />
  );
}
