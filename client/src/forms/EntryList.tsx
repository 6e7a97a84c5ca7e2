import { Plus, Trash2 } from "lucide-preact";
import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import { Button, IconButton } from "../ui/Button";
import type { BoxProps } from "./boxes";
import type { Values } from "./schema";
import { blank } from "./values";

/** A list of records, each drawn by `Entry` in a frame of its own. */
export function EntryList(props: BoxProps<Values[]> & { Entry: ComponentType<BoxProps> }) {
  const { schema, place, onChange, Entry } = props;
  const entries = props.value ?? (schema.default as Values[] | undefined) ?? [];
  const entry = { ...(schema.items || {}), title: "Kind", "x-labels": schema["x-labels"] };
  const noun = schema["x-noun"] ?? `${schema.title}`.toLowerCase().replace(/s$/, "");
  const keys = useRef(entries.map((_, index) => index)).current;
  const remove = (index: number) => {
    keys.splice(index, 1);
    onChange(entries.toSpliced(index, 1));
  };
  const add = () => {
    keys.push(Math.max(0, ...keys) + 1);
    onChange([...entries, { ...(blank(entry) as Values), ...(schema["x-start"] as Values) }]);
  };
  return (
    <div class="form-whole stack">
      {entries.map((values, index) => (
        <fieldset key={keys[index]} class="form-entry" aria-label={`${noun} ${index + 1}`}>
          <div class="fields">
            <Entry
              schema={entry}
              place={`${place}[${index}]`}
              value={values}
              onChange={(next) => onChange(entries.with(index, next as Values))}
            />
          </div>
          <IconButton icon={Trash2} label={`Remove this ${noun}`} onClick={() => remove(index)} />
        </fieldset>
      ))}
      <div>
        <Button small icon={Plus} disabled={entries.length === schema.maxItems} onClick={add}>
          Add {/^[aeiou]/.test(noun) ? "an" : "a"} {noun}
        </Button>
      </div>
    </div>
  );
}
