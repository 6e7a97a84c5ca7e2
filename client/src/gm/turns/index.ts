import { ListOrdered } from "lucide-preact";
import { inCombat } from "../../tools/play/actor";
import { addKey } from "../../ui/keys";
import { addPiece, addSideTab } from "../../ui/slots";
import { order } from "../orders";
import { inCharge } from "../table";
import { CalledTriggers } from "./CalledTriggers";
import { CombatButton, endCombat, LastStanding, togglePause } from "./controls";
import { anyCreatures, startCombat } from "./StartCombat";
import { TurnsPanel } from "./TurnsPanel";
import "./turns.css";

export function installTurns(): void {
  addSideTab({ id: "turns", label: "Turns", icon: ListOrdered, Panel: TurnsPanel, order: 62 });
  addPiece("turn", CombatButton);
  addPiece("notice", CalledTriggers);
  addPiece("notice", LastStanding);
  const group = "Running the game";
  const fighting = () => inCharge.value && inCombat.value;
  const ready = () => inCharge.value && !inCombat.value && anyCreatures();
  addKey({ group, label: "Start combat", run: startCombat, when: ready });
  addKey({ group, label: "End combat", run: endCombat, when: fighting });
  addKey({
    group,
    label: "Skip this turn",
    run: () => order({ type: "skip_turn" }),
    when: fighting,
  });
  addKey({ group, label: "Pause or resume the table", run: togglePause });
}
