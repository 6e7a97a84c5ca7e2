/** The clauses of a region's sentence, in the order in which they happen. */
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { between, distance, fromPlane, middleOf, squareOf } from "../../board";
import { type Region, view } from "../../connection";
import { systemClient } from "../../systems";
import { IconButton } from "../../ui/Button";
import { Select, Toggles } from "../../ui/Field";
import { abilities, damageTypes, givable } from "../creatures/suggestions";
import { hiddenCreatures, otherScenes, usualSave, usualWay } from "./presets";
import { type Outcome, RESTS } from "./sentence";

const NEAREST_DOORS = 8;
const MOST_OUTCOMES = 10;
const ON_A_SAVE = [
  ["none", "for no damage"],
  ["half", "for half damage"],
] as const;

export interface Editing {
  region: Region;
  change(part: Partial<Region>): void;
}

function Clause(props: { words: string; remove(): void; children?: ComponentChildren }) {
  return (
    <li>
      <div class="region-words">
        {props.words} {props.children}
      </div>
      <IconButton icon={X} label={`Remove “${props.words}”`} onClick={props.remove} />
    </li>
  );
}

interface BlankProps {
  name: string;
  value: string;
  set(value: string): void;
  offers?: readonly string[];
  /** Shown while it is empty, which it then may be. */
  otherwise?: string;
}

function Blank({ name, value, set, offers = [], otherwise }: BlankProps) {
  const list = useId();
  return (
    <>
      <input
        type="text"
        aria-label={name}
        required={!otherwise}
        placeholder={otherwise}
        maxLength={80}
        list={offers.length ? list : undefined}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
      <datalist id={list}>
        {offers.map((word) => (
          <option key={word} value={word} />
        ))}
      </datalist>
    </>
  );
}

interface TicksProps {
  options: [id: string, label: string][];
  value: string[];
  set(ids: string[]): void;
  empty: string;
}

function Ticks({ options, value, set, empty }: TicksProps) {
  if (!options.length) return <small>{empty}</small>;
  return (
    <div class="gm-ticks">
      <Toggles options={options} value={value} onChange={set} />
    </div>
  );
}

/** The nearest doors, and any that it opens already. */
function doorsFor({ cells: [cell = [0, 0]], doors }: Region): [string, string][] {
  return (view.value?.walls ?? [])
    .filter(({ kind }) => kind === "door")
    .map(({ id, from, to }) => ({ id: id ?? "", at: fromPlane(between(from, to, 0.5)) }))
    .sort((a, b) => distance(a.at, middleOf(cell)) - distance(b.at, middleOf(cell)))
    .filter(({ id }, index) => index < NEAREST_DOORS || doors?.includes(id))
    .map(({ id, at }) => [id, `Column ${squareOf(at)[0] + 1}, row ${squareOf(at)[1] + 1}`]);
}

function OutcomeClause({ outcome, set }: { outcome: Outcome; set(next?: Outcome): void }) {
  const remove = () => set();
  if (outcome.do === "effect") {
    return (
      <Clause words="apply" remove={remove}>
        <Blank
          name="Effect"
          value={outcome.effect.name}
          offers={givable().map(({ label }) => label)}
          set={(name) => set({ ...outcome, effect: { ...outcome.effect, name } })}
        />
        <Select
          name="It lasts"
          value={String(outcome.effect.rounds ?? "")}
          options={[
            ["", "until it is ended"],
            ...[...new Set([1, 2, 3, 5, 10, outcome.effect.rounds ?? 1])].map(
              (count) => [String(count), `for ${count} round${count > 1 ? "s" : ""}`] as const,
            ),
          ]}
          onChange={(count) =>
            set({ ...outcome, effect: { ...outcome.effect, rounds: Number(count) || null } })
          }
        />
      </Clause>
    );
  }
  return (
    <Clause words={outcome.do === "heal" ? "heal" : "deal"} remove={remove}>
      <Blank name="Dice" value={outcome.dice} set={(dice) => set({ ...outcome, dice })} />
      {outcome.do === "damage" && (
        <>
          <Blank
            name="Damage type"
            otherwise="untyped"
            value={outcome.damage_type ?? ""}
            offers={damageTypes()}
            set={(damage_type) => set({ ...outcome, damage_type })}
          />
          damage
        </>
      )}
    </Clause>
  );
}

function AddClause({ region, change }: Editing) {
  const { stop, wait, text, doors, reveal, save, outcomes = [], leads_to } = region;
  const also = (outcome: Outcome) =>
    outcomes.length < MOST_OUTCOMES && { outcomes: [...outcomes, outcome] };
  const level = systemClient.value?.milestone;
  const offers: Record<string, Partial<Region> | false> = {
    "stop them": !stop && { stop: true },
    "wait for your word": !wait && { wait: true },
    "show text": text === undefined && { text: "" },
    "open doors": !doors && { doors: [] },
    "reveal creatures": !reveal && { reveal: [] },
    "roll a save": !save && { save: usualSave() },
    "deal damage": also({ do: "damage", dice: "1d6", damage_type: "" }),
    heal: also({ do: "heal", dice: "1d6" }),
    "apply an effect": also({ do: "effect", effect: { name: "" } }),
    "give a rest": !region.rest && { rest: "short_rest" },
    [`award a ${level}`]: !!level && !region.milestone && { milestone: 2 },
    "lead to another scene": !leads_to && { leads_to: usualWay() },
  };
  const left = Object.keys(offers).filter((words) => offers[words]);
  return (
    <li class="region-words">
      <Select
        name="Add to the sentence"
        value=""
        options={[["", "and…"], ...left.map((words) => [words, words] as const)]}
        onChange={(words) => change(offers[words] || {})}
      />
    </li>
  );
}

export function Clauses({ region, change }: Editing) {
  const { stop, wait, text, doors, reveal, save, outcomes = [], leads_to } = region;
  const without = (key: keyof Region) => () => change({ [key]: undefined });
  const scenes = otherScenes().map(({ id, name }) => [id, name] as const);
  return (
    <ul class="region-clauses">
      {stop && <Clause words="stop them" remove={without("stop")} />}
      {wait && <Clause words="wait for your word" remove={without("wait")} />}
      {text !== undefined && (
        <Clause words="show text" remove={without("text")}>
          <textarea
            aria-label="Text"
            required
            rows={3}
            maxLength={2000}
            value={text}
            onInput={(event) => change({ text: event.currentTarget.value })}
          />
        </Clause>
      )}
      {doors && (
        <Clause words="open doors" remove={without("doors")}>
          <Ticks
            options={doorsFor(region)}
            value={doors}
            set={(doors) => change({ doors })}
            empty="This scene has no doors. Draw one with the Walls tool."
          />
        </Clause>
      )}
      {reveal && (
        <Clause words="reveal creatures" remove={without("reveal")}>
          <Ticks
            options={hiddenCreatures().map(([id, { name }]) => [id, name])}
            value={reveal}
            set={(reveal) => change({ reveal })}
            empty="Nobody here is hidden. Hide a creature from its card first."
          />
        </Clause>
      )}
      {save && (
        <Clause words="roll a" remove={without("save")}>
          <Blank
            name="Save"
            value={save.ability}
            offers={abilities("save")}
            set={(ability) => change({ save: { ...save, ability } })}
          />
          save of
          <input
            type="number"
            aria-label="Save DC"
            required
            defaultValue={save.dc}
            onInput={(event) =>
              change({ save: { ...save, dc: Number(event.currentTarget.value) } })
            }
          />
          <Select
            name="On a save"
            value={save.half ? "half" : "none"}
            options={ON_A_SAVE}
            onChange={(how) => change({ save: { ...save, half: how === "half" } })}
          />
        </Clause>
      )}
      {outcomes.map((outcome, index) => (
        <OutcomeClause
          key={index}
          outcome={outcome}
          set={(next) =>
            change({ outcomes: next ? outcomes.with(index, next) : outcomes.toSpliced(index, 1) })
          }
        />
      ))}
      {region.rest && (
        <Clause words="give" remove={without("rest")}>
          <Select
            name="Rest"
            value={region.rest}
            options={Object.entries(RESTS) as [keyof typeof RESTS, string][]}
            onChange={(rest) => change({ rest })}
          />
          <small>Nobody rests during a combat.</small>
        </Clause>
      )}
      {region.milestone != null && (
        <Clause
          words={`award ${systemClient.value?.milestone ?? "level"}`}
          remove={without("milestone")}
        >
          <input
            type="number"
            aria-label="Milestone"
            required
            min={2}
            defaultValue={region.milestone}
            onInput={(event) => change({ milestone: Number(event.currentTarget.value) })}
          />
        </Clause>
      )}
      {leads_to && (
        <Clause words="lead to" remove={without("leads_to")}>
          <Select
            name="Scene"
            value={leads_to.scene}
            options={scenes}
            onChange={(scene) => change({ leads_to: { scene } })}
          />
          <small>
            {scenes.length
              ? "They arrive on the region there that leads back, or else beside their side."
              : "There is no other scene yet. Add one in Scenes."}
          </small>
        </Clause>
      )}
      <AddClause region={region} change={change} />
    </ul>
  );
}
