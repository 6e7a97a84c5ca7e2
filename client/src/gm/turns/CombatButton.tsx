import { Flag, Swords } from "lucide-preact";
import { Button } from "../../ui/Button";
import { endCombat, fighting, mayStart } from "./combat";
import { startCombat } from "./StartCombat";

export function CombatButton() {
  if (fighting.value) {
    return (
      <Button small icon={Flag} class="gm-combat" title="End combat" onClick={endCombat}>
        <span>End combat</span>
      </Button>
    );
  }
  if (!mayStart.value) return null;
  return (
    <Button small kind="primary" icon={Swords} class="gm-combat" onClick={startCombat}>
      Start combat
    </Button>
  );
}
