import { useEffect, useId, useState } from "preact/hooks";
import { Field } from "../../ui/Field";
import { isRefusing, pointAt } from "../../ui/refusal";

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
  /** What was typed and refused. It stays, marked, for as long as the reason is on screen. */
  const [refused, setRefused] = useState<string | null>(null);
  const marked = refused !== null && isRefusing.value;
  useEffect(() => {
    if (!marked) setRefused(null);
  }, [marked, refused]);
  const enter = async (text: string, box: HTMLElement) => {
    const { left, top, bottom } = box.getBoundingClientRect();
    pointAt(left, top > innerHeight / 2 ? top : bottom);
    if (text.trim()) await onEnter(text.trim());
    if (isRefusing.peek()) setRefused(text);
    setTyped((now) => (now === text ? null : now));
  };
  const input = (
    <input
      type={numeric ? "number" : "text"}
      maxLength={80}
      placeholder={placeholder}
      aria-label={bare ? label : undefined}
      list={suggestions && list}
      aria-invalid={marked}
      value={typed ?? (marked ? refused : value) ?? ""}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyped(event.currentTarget.value)}
      // A number box also sends `change` on each press of an arrow, so only leaving it counts.
      onBlur={({ currentTarget }) => typed !== null && enter(typed, currentTarget)}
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
