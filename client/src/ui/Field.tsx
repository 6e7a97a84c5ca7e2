import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import { useIsFaulty } from "./faults";

interface Labelled {
  label: string;
  hint?: string;
  error?: string | null;
}

interface Control<T> extends Labelled {
  value: T;
  onChange(value: T): void;
  /** The path of its value in what the form sends, by which it is marked if that is refused. */
  place?: string;
}

type Input = Omit<
  InputHTMLAttributes<HTMLInputElement>,
  keyof Control<unknown> | "type" | "role"
> & { list?: string };

/** A label over any one control. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelled & { children: ComponentChildren }) {
  return (
    <div class="form-field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span>{label}</span>
        {children}
      </label>
      {hint && <small>{hint}</small>}
      {error && <Problem>{error}</Problem>}
    </div>
  );
}

export function Problem({ children }: { children: ComponentChildren }) {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

export function TextField(props: Control<string> & Input) {
  const { label, hint, error, place, onChange, ...rest } = props;
  const faulty = useIsFaulty(place);
  return (
    <Field label={label} hint={hint} error={error}>
      <input
        type="text"
        aria-invalid={faulty}
        {...rest}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

/** An empty box is `null`. What is being typed stays as it is until the box is left. */
export function NumberField(props: Control<number | null> & Input) {
  const { label, hint, error, place, value, onChange, ...rest } = props;
  const faulty = useIsFaulty(place);
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Field label={label} hint={hint} error={error}>
      <input
        type="number"
        aria-invalid={faulty}
        {...rest}
        value={typed ?? value ?? ""}
        onInput={({ currentTarget: box }) => {
          setTyped(box.value);
          onChange(box.value === "" ? null : box.valueAsNumber);
        }}
        onBlur={() => setTyped(null)}
      />
    </Field>
  );
}

type Choices<T> = readonly (readonly [value: T, label: string])[];

interface SelectProps<T> {
  value: T;
  options: Choices<T>;
  onChange(value: T): void;
  id?: string;
  /** Its name, where no label is shown. */
  name?: string;
}

export function Select<T extends string>({ value, options, onChange, id, name }: SelectProps<T>) {
  return (
    <select
      id={id}
      aria-label={name}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as T)}
    >
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function SelectField<T extends string>(props: Control<T> & { options: Choices<T> }) {
  const { label, hint, error, place: _, ...rest } = props;
  const id = useId();
  return (
    <div class="form-field">
      <label for={id}>{label}</label>
      <Select id={id} {...rest} />
      {hint && <small>{hint}</small>}
      {error && <Problem>{error}</Problem>}
    </div>
  );
}

export function Toggle({ label, hint, value, onChange }: Control<boolean>) {
  return (
    <div class="form-toggle">
      <label>
        <input
          type="checkbox"
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        {label}
      </label>
      {hint && <small>{hint}</small>}
    </div>
  );
}

interface TogglesProps<T> {
  options: (readonly [item: T, label: string])[];
  value: T[];
  onChange(ticked: T[]): void;
}

/** A tick for each option. */
export function Toggles<T>({ options, value, onChange }: TogglesProps<T>) {
  return options.map(([item, label]) => (
    <Toggle
      key={item}
      label={label}
      value={value.includes(item)}
      onChange={(on) => onChange(on ? [...value, item] : value.filter((other) => other !== item))}
    />
  ));
}
