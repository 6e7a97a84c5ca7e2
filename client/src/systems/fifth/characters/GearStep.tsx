import { Plus, RotateCcw, Trash2 } from "lucide-preact";
import type { BuildOption, BuildPlan, Item } from "../../../connection";
import { Button, IconButton } from "../../../ui/Button";
import { Toggle } from "../../../ui/Field";
import { listed } from "../../../ui/words";
import type { Gear } from "./build";
import { find } from "./Finder";

export const countedName = ({ name, count = 1 }: { name: string; count?: number }) =>
  count > 1 ? `${name} × ${count}` : name;

/** One more of it. Armour and magic items come unequipped, since only so many can be in use. */
export function withGear(gear: Gear[], { name, group = "" }: BuildOption): Gear[] {
  if (!gear.some((one) => one.name === name))
    return [...gear, { name, equipped: group.endsWith("weapons") }];
  return gear.map((one) => (one.name === name ? { ...one, count: (one.count ?? 1) + 1 } : one));
}

interface Props {
  gear: Gear[];
  /** What a new character has besides. */
  belongings?: BuildPlan["belongings"];
  /** With none, it goes back to the starting gear. */
  onChange(gear?: Gear[]): void;
}

export function GearStep({ gear, belongings, onChange }: Props) {
  const pack = belongings as { gear: Item[]; money: { gold: number } } | undefined;
  async function add(option: BuildOption): Promise<null> {
    onChange(withGear(gear, option));
    return null;
  }
  return (
    <section class="stack" aria-label="Weapons and armour">
      <h3>Weapons and armour</h3>
      <ul class="list gear">
        {gear.map((one, index) => (
          <li key={one.name}>
            <b class="character-name">{countedName(one)}</b>
            <fieldset aria-label={one.name}>
              <Toggle
                label="Equipped"
                value={one.equipped ?? true}
                onChange={(equipped) => onChange(gear.with(index, { ...one, equipped }))}
              />
            </fieldset>
            <IconButton
              icon={Trash2}
              label={`Remove ${one.name}`}
              onClick={() => onChange(gear.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button small icon={Plus} onClick={() => find("gear", add)}>
          Add gear
        </Button>
        <Button small kind="quiet" icon={RotateCcw} onClick={() => onChange()}>
          Starting gear
        </Button>
      </div>
      {pack && (
        <p class="soft">
          You also start with {listed([...pack.gear.map(countedName), `${pack.money.gold} gold`])}.
        </p>
      )}
    </section>
  );
}
