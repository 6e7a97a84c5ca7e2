import { Flag, Swords } from "lucide-preact";
import { view } from "../../connection";
import { inCombat } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { inCharge, order, roster } from "../table";
import { anyCreatures, startCombat } from "./StartCombat";

export const endCombat = () => order({ type: "end_combat" });
export const togglePause = () => order({ type: "set_table", paused: !view.value?.settings.paused });

export function CombatButton() {
  if (!inCharge.value) return null;
  if (inCombat.value) {
    return (
      <Button small icon={Flag} class="gm-combat" onClick={endCombat}>
        End combat
      </Button>
    );
  }
  if (!anyCreatures()) return null;
  return (
    <Button small kind="primary" icon={Swords} class="gm-combat" onClick={startCombat}>
      Start combat
    </Button>
  );
}

/** An Overwatch that waits on the GM's word is easily forgotten, so it stays in view. */
export function CalledTriggers() {
  const waiting = inCharge.value ? roster.value.filter(([, { called }]) => called) : [];
  return (
    <>
      {waiting.map(([target, { name, watch }]) => (
        <section key={target} class="banner gm-banner floating" aria-label={`Overwatch of ${name}`}>
          <span>
            <strong>{name}:</strong> {watch}
          </span>
          <Button small onClick={() => order({ type: "gm_trigger", target })}>
            It happens
          </Button>
        </section>
      ))}
    </>
  );
}
