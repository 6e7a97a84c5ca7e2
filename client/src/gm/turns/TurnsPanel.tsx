import { BellRing, GripVertical, Pause, Play, Plus, SkipForward, Swords, X } from "lucide-preact";
import { type CreatureView, view } from "../../connection";
import { Face } from "../../panels/creature/Face";
import { show } from "../../panels/creature/show";
import { inCombat } from "../../tools/play/actor";
import { Button, IconButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { SelectField } from "../../ui/Field";
import { Entry } from "../controls/Entry";
import { Section } from "../controls/Section";
import { order } from "../orders";
import { creatures, inCharge, roster } from "../table";
import { togglePause } from "./controls";
import { useReordering } from "./reordering";

const TIMERS = [0, 30, 60, 90, 120, 180, 300];

const setOrder = (ids: readonly string[]) => order({ type: "set_order", order: ids });

function Who({ id, creature }: { id: string; creature: CreatureView }) {
  const { name, conditions } = creature;
  return (
    <button type="button" class="gm-pick" onClick={() => show(id)}>
      <Face of={creature} size="small" />
      <span class="gm-grow">
        <strong>{name}</strong>
        {conditions.includes("surprised") && <small>Surprised</small>}
      </span>
    </button>
  );
}

function Order({ ids }: { ids: readonly string[] }) {
  const { handle, held, shift } = useReordering(ids, setOrder);
  return (
    <ol class="list gm-order" aria-label="Initiative order">
      {ids.map((target) => {
        const creature = creatures.value[target];
        if (!creature) return null;
        const { name, initiative, conditions } = creature;
        const acting = view.value?.turn === target;
        return (
          <li
            key={target}
            class="gm-line"
            aria-current={acting}
            data-held={held === target}
            style={{ translate: `0 ${shift(target) * 100}%` }}
          >
            <IconButton
              class="gm-grip"
              icon={GripVertical}
              label={`Move ${name}: drag, or use the arrow keys`}
              {...handle(target)}
            />
            <Who id={target} creature={creature} />
            <Entry
              bare
              numeric
              label={`Initiative of ${name}`}
              value={initiative}
              onEnter={(value) => order({ type: "set_initiative", target, value: Number(value) })}
            />
            {conditions.includes("surprised") ? (
              <IconButton
                icon={BellRing}
                label={`Alert ${name}`}
                onClick={() => order({ type: "gm_alert", target })}
              />
            ) : (
              <IconButton
                icon={Play}
                label={`Hand the turn to ${name}`}
                disabled={acting}
                onClick={() => order({ type: "give_turn", target })}
              />
            )}
            <IconButton
              icon={X}
              label={`Take ${name} out of the fight`}
              onClick={() => setOrder(ids.filter((id) => id !== target))}
            />
          </li>
        );
      })}
    </ol>
  );
}

function Bystanders({ ids }: { ids: readonly string[] }) {
  const others = roster.value.filter(([id, { wounds }]) => !ids.includes(id) && wounds !== "dead");
  if (!others.length) return null;
  return (
    <Section title="Not in the fight">
      <ul class="list">
        {others.map(([id, creature]) => (
          <li key={id} class="gm-line">
            <Who id={id} creature={creature} />
            <IconButton
              icon={Plus}
              label={`Add ${creature.name} to the fight`}
              onClick={() => setOrder([...ids, id])}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Timer() {
  const seconds = view.value?.settings.turn_seconds ?? 0;
  const words = (each: number) => (each < 120 ? `${each} seconds` : `${each / 60} minutes`);
  return (
    <SelectField
      label="Turn timer"
      hint="Everybody sees it count down. It ends nobody’s turn."
      value={String(seconds)}
      options={[...new Set([...TIMERS, seconds])].map((each) => [
        String(each),
        each ? words(each) : "None",
      ])}
      onChange={(each) => order({ type: "set_table", turn_seconds: Number(each) || null })}
    />
  );
}

export function TurnsPanel() {
  const ids = view.value?.order ?? [];
  const paused = view.value?.settings.paused;
  const fighting = inCharge.value && inCombat.value;
  return (
    <>
      <div class="gm-pair">
        <Button small icon={paused ? Play : Pause} onClick={togglePause}>
          {paused ? "Resume play" : "Pause the table"}
        </Button>
        <Button
          small
          icon={SkipForward}
          disabled={!fighting}
          onClick={() => order({ type: "skip_turn" })}
        >
          Skip this turn
        </Button>
      </div>
      {fighting ? (
        <div class="gm-scroll">
          <Order ids={ids} />
          <Bystanders ids={ids} />
        </div>
      ) : (
        <Empty icon={Swords} title="No fight to run">
          Place creatures on a scene, then start combat from the bar at the top.
        </Empty>
      )}
      <Timer />
    </>
  );
}
