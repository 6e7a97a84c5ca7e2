import { Flag, Swords } from "lucide-preact";
import { view } from "../../connection";
import { inCombat } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { inCharge, order } from "../table";
import { anyCreatures, startCombat } from "./StartCombat";

export const endCombat = () => order({ type: "end_combat" });
export const togglePause = () => order({ type: "set_table", paused: !view.value?.settings.paused });

export function CombatButton() {
  if (!inCharge.value) return null;
  if (inCombat.value) {
    return (
      <Button small icon={Flag} class="gm-combat" title="End combat" onClick={endCombat}>
        <span>End combat</span>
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
