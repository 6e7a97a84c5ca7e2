import { Flag, Swords } from "lucide-preact";
import { animating } from "../../board";
import { view } from "../../connection";
import { inCombat } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { order } from "../orders";
import { creatures, inCharge } from "../table";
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

/** A fight goes on until the GM ends it, which a newcomer has no way of knowing. */
export function LastStanding() {
  if (!inCharge.value || !inCombat.value || animating.value) return null;
  const fighters = view.value?.order.flatMap((id) => creatures.value[id] ?? []) ?? [];
  const standing = fighters.filter(({ wounds }) => wounds !== "dead" && wounds !== "down");
  const sidesOf = (some: typeof fighters) => new Set(some.map(({ side }) => side)).size;
  if (sidesOf(standing) > 1 || sidesOf(fighters) < 2) return null;
  return (
    <section class="banner gm-banner floating" aria-label="The fight is decided">
      <Flag size={16} aria-hidden />
      {standing.length ? "Only one side is left standing." : "Nobody is left standing."}
      <Button small kind="primary" onClick={endCombat}>
        End combat
      </Button>
    </section>
  );
}
