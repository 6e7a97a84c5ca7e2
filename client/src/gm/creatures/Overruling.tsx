/** The GM's part of a creature's card: everything about it that can be set by hand. */
import { heightCounts } from "../../board";
import { healthName, mostHealth, view } from "../../connection";
import { systemClient } from "../../systems";
import { SelectField } from "../../ui/Field";
import { Fold } from "../../ui/Fold";
import { refuse } from "../../ui/refusal";
import { remembered } from "../../ui/remembered";
import { Entry } from "../controls/Entry";
import { HeightField } from "../controls/HeightField";
import { order } from "../orders";
import { creatures, inCharge, players, sides } from "../table";
import { Bending } from "./Bending";
import { ConditionChips } from "./ConditionChips";
import { healthAfter } from "./health";

const NOBODY = "gm";

const fold = remembered("overruling", "shut");

export function Overruling({ id: target }: { id: string }) {
  const creature = creatures.value[target];
  if (!creature || !inCharge.value) return null;
  const setHealth = (typed: string) => {
    const health = healthAfter(typed, creature.health ?? 0, mostHealth(creature));
    if (health !== null) return order({ type: "gm_health", target, health });
    return refuse({ message: `Type its new ${healthName()}, or a change such as -7 or +3.` });
  };
  return (
    <section class="gm-section stack" aria-label="Overrule">
      <div class="gm-inline">
        {!systemClient.value?.Pools && (
          <Entry
            label={`${healthName()} (or -7, +3)`}
            value={creature.health}
            onEnter={setHealth}
          />
        )}
        {view.value?.turn === target && !!view.value.actions_per_turn && (
          <Entry
            label="Actions left"
            numeric
            value={view.value.actions}
            onEnter={(actions) => order({ type: "gm_actions", actions: Number(actions) })}
          />
        )}
        {heightCounts.value && (
          <HeightField
            label="Altitude"
            feet={creature.altitude ?? 0}
            least={0}
            onEnter={(to) => order({ type: "gm_altitude", target, to })}
          />
        )}
      </div>
      <Bending targets={[target]} />
      <Fold title="Conditions, player and side" state={fold}>
        <ConditionChips targets={[target]} />
        <div class="gm-pair">
          <SelectField
            label="Played by"
            value={String(
              players.value.find(({ seat }) => seat === creature.owner)?.seat ?? NOBODY,
            )}
            options={[
              [NOBODY, "The GM"],
              ...players.value.map(({ seat, name }) => [String(seat), name] as const),
            ]}
            onChange={(seat) =>
              order({ type: "assign", target, seat: seat === NOBODY ? null : Number(seat) })
            }
          />
          <Entry
            label="Side"
            value={creature.side}
            suggestions={[...new Set([...sides.value, "neutral"])]}
            onEnter={(side) => order({ type: "edit_creature", target, side: side.toLowerCase() })}
          />
        </div>
      </Fold>
    </section>
  );
}
