import { useId, useState } from "preact/hooks";
import { Field } from "../../ui/Field";

interface EntryProps {
  label: string;
  value: string | number | null | undefined;
  onEnter(typed: string): unknown;
  /** Leaves out the visible label, where the row already says what this is. */
  bare?: boolean;
  numeric?: boolean;
  placeholder?: string;
  suggestions?: readonly string[];
}

/** A box that is sent on Enter or on leaving it. Until then, nothing at the table disturbs it. */
export function Entry(props: EntryProps) {
  const { label, value, onEnter, bare, numeric, placeholder, suggestions } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const list = useId();
  const enter = async (text: string) => {
    if (text.trim()) await onEnter(text.trim());
    setTyped((now) => (now === text ? null : now));
  };
  const input = (
    <input
      type={numeric ? "number" : "text"}
      maxLength={80}
      placeholder={placeholder}
      aria-label={bare ? label : undefined}
      list={suggestions && list}
      value={typed ?? value ?? ""}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyped(event.currentTarget.value)}
      // A number box also sends `change` on each press of an arrow, so only leaving it counts.
      onBlur={() => typed !== null && enter(typed)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === "Enter") currentTarget.blur();
        if (key === "Escape") setTyped(null);
      }}
    />
  );
  if (bare) return input;
  return (
    <Field label={label}>
      {input}
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      )}
    </Field>
  );
}
