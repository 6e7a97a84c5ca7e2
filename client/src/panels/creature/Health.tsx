import { useRef } from "preact/hooks";
import { animating } from "../../board";
import { type CreatureView, view } from "../../connection";
import { capital } from "../../ui/words";
import "./health.css";

export function healthInWords({ health, sheet, wounds }: CreatureView): string {
  const { health_name = "Health" } = (view.value?.options ?? {}) as { health_name?: string };
  if (health == null || !sheet) return capital(wounds);
  return `${health} of ${sheet.max_health} ${health_name}`;
}

/** It waits for the board to finish playing, or it would give away a roll that is yet to show. */
export function Health(props: { of: CreatureView }) {
  const told = useRef(props.of);
  if (!animating.value || told.current.name !== props.of.name) told.current = props.of;
  const of = told.current;
  const part = of.health != null && of.sheet ? of.health / (of.sheet.max_health ?? 1) : null;
  return (
    <span class="health" data-wounds={of.wounds}>
      {part !== null && (
        <span class="health-bar">
          <span style={{ width: `${Math.min(1, part) * 100}%` }} />
        </span>
      )}
      {healthInWords(of)}
    </span>
  );
}
