import { useRef } from "preact/hooks";
import { animating } from "../../board";
import { type CreatureView, healthName, mostHealth } from "../../connection";
import { capital } from "../../ui/words";
import "./health.css";

export function healthInWords(creature: CreatureView): string {
  const { health, sheet, wounds } = creature;
  if (health == null || !sheet) return capital(wounds);
  return `${health} of ${mostHealth(creature)} ${healthName()}`;
}

/** It waits for the board to finish playing, or it would give away a roll that is yet to show. */
export function Health(props: { of: CreatureView }) {
  const told = useRef(props.of);
  if (!animating.value || told.current.name !== props.of.name) told.current = props.of;
  const of = told.current;
  const part = of.health != null && of.sheet ? of.health / mostHealth(of) : null;
  return (
    <span class="health" data-wounds={of.wounds}>
      {part !== null && (
        <span class="health-bar">
          <span style={{ width: `${Math.min(1, part) * 100}%` }} />
        </span>
      )}
      {part === null ? (
        healthInWords(of)
      ) : (
        <span>
          {of.health} of {mostHealth(of)}
          <span class="health-name"> {healthName()}</span>
        </span>
      )}
    </span>
  );
}
