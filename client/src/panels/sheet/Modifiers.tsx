import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Sheet } from "../../connection";
import { Button } from "../../ui/Button";
import { NumberField, TextField } from "../../ui/Field";
import { capital } from "../../ui/words";
import type { Editing } from "./boxes";

const ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const SKILLS = "initiative acrobatics fly swim stealth perception first_aid sling".split(" ");
/** The server’s refusal would not say which modifier is past this, so the browser checks. */
const LARGEST = 1000;

export function Modifiers({ value: { modifiers = {} }, change }: Editing<Sheet>) {
  const [names, setNames] = useState([
    ...new Set([...ABILITIES, ...SKILLS, ...Object.keys(modifiers)]),
  ]);
  const [other, setOther] = useState("");
  const set = (name: string, bonus: number | null) => {
    const { [name]: _, ...rest } = modifiers;
    change({ modifiers: bonus === null ? rest : { ...rest, [name]: bonus } });
  };
  const add = () => {
    setNames([...new Set([...names, other.trim().toLowerCase()])]);
    setOther("");
  };
  return (
    <>
      <div class="fields">
        {names.map((name) => (
          <NumberField
            key={name}
            label={capital(name)}
            placeholder="0"
            min={-LARGEST}
            max={LARGEST}
            value={Object.hasOwn(modifiers, name) ? (modifiers[name] ?? null) : null}
            onChange={(bonus) => set(name, bonus)}
          />
        ))}
      </div>
      <div class="row sheet-other">
        <TextField label="Another ability" maxLength={80} value={other} onChange={setOther} />
        <Button small icon={Plus} disabled={!other.trim()} onClick={add}>
          Add it
        </Button>
      </div>
      <datalist id="abilities">
        {names
          .filter((name) => !SKILLS.includes(name))
          .map((name) => (
            <option key={name} value={name} />
          ))}
      </datalist>
    </>
  );
}
