import { Plus, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Save } from "../../connection/wire";
import { Button, IconButton } from "../../ui/Button";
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
        min={min}
        placeholder={String(usual ?? "")}
        value={(value[key] as number | undefined) ?? null}
        onChange={(typed) => change({ [key]: typed ?? undefined } as Partial<T>)}
      />
    ),
    text: (key: KeysOf<T, string>, label: string, example = "") => (
      <TextField
        label={label}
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
  return <TextField label={label} placeholder="with commas" value={typed} onChange={read} />;
}

export function SaveFields({ value: { save }, change }: Editing<{ save?: Save | null }>) {
  return (
    <>
      <TextField
        label="Save"
        list="abilities"
        placeholder="none"
        value={save?.ability ?? ""}
        onChange={(typed) =>
          change({
            save: typed
              ? { dc: 12, half: false, ...save, ability: typed.toLowerCase() }
              : undefined,
          })
        }
      />
      {save && (
        <>
          <NumberField
            label="Save DC"
            required
            value={save.dc}
            onChange={(dc) => change({ save: { ...save, dc: dc ?? save.dc } })}
          />
          <Toggle
            label="Half on a save"
            value={Boolean(save.half)}
            onChange={(half) => change({ save: { ...save, half } })}
          />
        </>
      )}
    </>
  );
}

interface ListProps<T> {
  noun: string;
  items: readonly T[];
  blank: T;
  onChange(items: T[]): void;
  Fields(props: Editing<T>): ComponentChildren;
}

export function EditedList<T extends { name: string }>(props: ListProps<T>) {
  const { noun, items, blank, onChange, Fields } = props;
  const keys = useRef(items.map((_, index) => index)).current;
  const remove = (index: number) => {
    keys.splice(index, 1);
    onChange(items.filter((_, other) => other !== index));
  };
  const add = () => {
    keys.push(Math.max(0, ...keys) + 1);
    onChange([...items, blank]);
  };
  return (
    <>
      {items.map((item, index) => (
        <fieldset key={keys[index]} class="sheet-item" aria-label={`${noun} ${index + 1}`}>
          <div class="fields">
            <Fields
              value={item}
              change={(part) =>
                onChange(items.map((each, at) => (at === index ? { ...each, ...part } : each)))
              }
            />
          </div>
          <IconButton icon={Trash2} label={`Remove this ${noun}`} onClick={() => remove(index)} />
        </fieldset>
      ))}
      <div>
        <Button small icon={Plus} onClick={add}>
          Add a {noun}
        </Button>
      </div>
    </>
  );
}
