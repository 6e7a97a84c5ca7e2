import { ArrowDownToLine, ArrowUpToLine, Copy, RotateCw, Trash2, X } from "lucide-preact";
import { fromUnits, type Placed, toUnits, unit } from "../../board";
import type { Loot } from "../../connection";
import { IconButton } from "../../ui/Button";
import { SelectField, Toggle } from "../../ui/Field";
import { Entry } from "../controls/Entry";
import { change, duplicate, remove, turnBy, wholeTurn } from "./editing";

const MOTIONS = [
  ["none", "Still"],
  ["spin", "Spins"],
  ["pulse", "Pulses"],
  ["flicker", "Flickers"],
] as const;

function LootFields({ thing, loot }: { thing: Placed; loot: Loot[] }) {
  const set = (items: Loot[]) => change(thing, { loot: items });
  const others = (name: string) => loot.filter((item) => item.name !== name);
  const add = (typed: string) => {
    const [, count = 1, name = typed] = typed.match(/^(\d+)\s+(?:[x×]\s+)?(.+)$/) ?? [];
    const had = loot.find((item) => item.name === name)?.count ?? 0;
    return set([...others(name), { name, count: had + Number(count) }]);
  };
  return (
    <>
      {loot.map(({ name, count }) => (
        <div class="gm-line" key={name}>
          <span class="gm-grow">
            {count.toLocaleString("en")} × {name}
          </span>
          <IconButton icon={X} label={`Remove ${name}`} onClick={() => set(others(name))} />
        </div>
      ))}
      <Entry label="Add loot" placeholder="2 Healing potion" value="" onEnter={add} />
    </>
  );
}

export function ThingFields({ thing }: { thing: Placed }) {
  const { size, layer, loot } = thing;
  const flag = (label: string, field: "blocks" | "cover" | "roof" | "hidden") => (
    <Toggle label={label} value={thing[field]} onChange={(on) => change(thing, { [field]: on })} />
  );
  const number = (label: string, value: number, fields: (typed: number) => Partial<Placed>) => (
    <Entry label={label} numeric value={value} onEnter={(text) => change(thing, fields(+text))} />
  );
  const stack = (by: number) => () => change(thing, { layer: layer + by });
  return (
    <>
      <Entry label="Name" value={thing.name} onEnter={(name) => change(thing, { name })} />
      <div class="gm-line">
        <IconButton icon={RotateCw} label="Turn" shortcut="r" onClick={() => turnBy(thing, 45)} />
        <IconButton icon={ArrowUpToLine} label="Raise" onClick={stack(1)} />
        <IconButton icon={ArrowDownToLine} label="Lower" onClick={stack(-1)} />
        <IconButton
          icon={Copy}
          label="Duplicate"
          shortcut="mod+d"
          onClick={() => duplicate(thing)}
        />
        <IconButton icon={Trash2} label="Delete" shortcut="delete" onClick={() => remove(thing)} />
      </div>
      <div class="gm-pair thing-numbers">
        {number("Width", size[0], (width) => ({ size: [width, size[1]] }))}
        {number("Length", size[1], (length) => ({ size: [size[0], length] }))}
        {number("Angle", thing.turn, (turn) => ({ turn: wholeTurn(turn) }))}
      </div>
      <div class="gm-pair">
        {number(`Light (${unit()})`, toUnits(thing.light), (far) => ({ light: fromUnits(far) }))}
        <SelectField
          label="Motion"
          value={thing.motion}
          options={MOTIONS}
          onChange={(motion) => change(thing, { motion })}
        />
      </div>
      <div>
        {!thing.roof && flag("Blocks the way", "blocks")}
        {!thing.roof && flag("Gives cover", "cover")}
        {flag("Is a roof", "roof")}
        {flag("Hidden from players", "hidden")}
        <Toggle
          label="Holds loot"
          value={loot !== null}
          onChange={(on) => change(thing, { loot: on ? [] : null })}
        />
      </div>
      {loot && <LootFields thing={thing} loot={loot} />}
    </>
  );
}
