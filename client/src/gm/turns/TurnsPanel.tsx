import { BellRing, GripVertical, Pause, Play, Plus, SkipForward, Swords, X } from "lucide-preact";
import { type CreatureView, mostHealth, view } from "../../connection";
import { Face } from "../../panels/creature/Face";
import { show } from "../../panels/creature/show";
import { Button, IconButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { capital } from "../../ui/words";
import { DurationField } from "../controls/DurationField";
import { Entry } from "../controls/Entry";
import { Section } from "../controls/Section";
import { order } from "../orders";
import { creatures, whyNotInCharge } from "../table";
import { fighting, living, mayStart, skipTurn, togglePause } from "./combat";
import { HandingOver } from "./HandingOver";
import { useReordering } from "./reordering";

const TIMERS = [0, 30, 60, 90, 120, 180, 300];

const setOrder = (ids: readonly string[]) => order({ type: "set_order", order: [...ids] });

function Who({ id, creature }: { id: string; creature: CreatureView }) {
  const { name, conditions, health } = creature;
  const state = [`${health} of ${mostHealth(creature)}`, ...conditions.map(capital)];
  return (
    <button type="button" class="gm-pick" onClick={() => show(id)}>
      <Face of={creature} size="small" />
      <span class="gm-grow">
        <strong>{name}</strong>
        <small data-wounds={creature.wounds}>{state.join(" · ")}</small>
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
              placeholder="–"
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
  const others = living.value.filter(([id]) => !ids.includes(id));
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
              onClick={() => order({ type: "join_combat", target: id })}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function NoFight() {
  return (
    <Empty icon={Swords} title="No fight to run">
      {mayStart.value
        ? "Press Start combat, in the bar at the top."
        : (whyNotInCharge() ?? "Place creatures from the bestiary, then start combat.")}
    </Empty>
  );
}

export function TurnsPanel() {
  if (!view.value) return null;
  const { order: ids, settings } = view.value;
  return (
    <>
      <div class="gm-pair">
        <Button small icon={settings.paused ? Play : Pause} onClick={togglePause}>
          {settings.paused ? "Resume play" : "Pause the table"}
        </Button>
        <Button small icon={SkipForward} disabled={!fighting.value} onClick={skipTurn}>
          Skip this turn
        </Button>
      </div>
      {fighting.value ? (
        <>
          <Order ids={ids} />
          <Bystanders ids={ids} />
        </>
      ) : (
        <NoFight />
      )}
      <HandingOver />
      <DurationField
        label="Turn timer"
        hint="Everybody sees it count down. It ends nobody’s turn."
        offered={TIMERS}
        value={settings.turn_seconds ?? 0}
        onChange={(seconds) => order({ type: "set_table", turn_seconds: seconds || null })}
      />
    </>
  );
}
