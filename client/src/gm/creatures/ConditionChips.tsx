import { capital } from "../../ui/words";
import { order } from "../orders";
import { creatures } from "../table";
import { givable } from "./suggestions";

/** A switch for each condition that the GM may give, and each that one of them has. */
export function ConditionChips({ targets }: { targets: string[] }) {
  const had = (id: string) => creatures.value[id]?.conditions ?? [];
  const names = new Set([...givable().map(({ name }) => name), ...targets.flatMap(had)]);
  return (
    <fieldset class="gm-chips" aria-label="Set conditions">
      {[...names].map((condition) => {
        const bearers = targets.filter((id) => had(id).includes(condition));
        const isGivable = givable().some(({ name }) => name === condition);
        const on = isGivable && bearers.length < targets.length;
        const changed = on ? targets.filter((id) => !bearers.includes(id)) : bearers;
        const set = (target: string) => ({ type: "gm_condition" as const, target, condition, on });
        return (
          <button
            key={condition}
            type="button"
            aria-pressed={bearers.length === targets.length || (bearers.length > 0 && "mixed")}
            onClick={() => order(...changed.map(set))}
          >
            {capital(condition)}
          </button>
        );
      })}
    </fieldset>
  );
}
