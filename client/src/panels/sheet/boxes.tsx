import { NumberField, TextField, Toggle } from "../../ui/Field";

export interface Editing<T> {
  value: T;
  /** A field set to `undefined` goes back to the server's default. */
  change(part: Partial<T>): void;
}

type KeysOf<T, V> = { [K in keyof T]-?: NonNullable<T[K]> extends V ? K : never }[keyof T];

/** Boxes bound to the fields of one record. An empty box leaves its field out. */
export function boxes<T>({ value, change }: Editing<T>) {
  return {
    number: (key: KeysOf<T, number>, label: string, usual?: number | string, min?: number) => (
      <NumberField
        label={label}
        place={String(key)}
        min={min}
        placeholder={String(usual ?? "")}
        value={(value[key] as number | undefined) ?? null}
        onChange={(typed) => change({ [key]: typed ?? undefined } as Partial<T>)}
      />
    ),
    text: (key: KeysOf<T, string>, label: string, example = "") => (
      <TextField
        label={label}
        place={String(key)}
        required={key === "name"}
        maxLength={key === "damage" || key === "healing" ? 200 : 80}
        placeholder={example}
        value={(value[key] as string | undefined) ?? ""}
        onChange={(typed) => change({ [key]: typed || undefined } as Partial<T>)}
      />
    ),
    toggle: (key: KeysOf<T, boolean>, label: string) => (
      <Toggle
        label={label}
        value={Boolean(value[key])}
        onChange={(on) => change({ [key]: on } as Partial<T>)}
      />
    ),
  };
}
