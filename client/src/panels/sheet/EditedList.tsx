import { Plus, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { Within } from "../../ui/faults";

import type { Editing } from "./boxes";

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
            <Within place={`${noun}s[${index}]`}>
              <Fields
                value={item}
                change={(part) =>
                  onChange(items.map((each, at) => (at === index ? { ...each, ...part } : each)))
                }
              />
            </Within>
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
