import { ListOrdered } from "lucide-preact";
import { addKey } from "../../ui/keys";
import { addPiece, addSideTab } from "../../ui/slots";
import { CalledTriggers } from "./CalledTriggers";
import { CombatButton } from "./CombatButton";
import { endCombat, fighting, mayStart, skipTurn, togglePause } from "./combat";
import { LastStanding } from "./LastStanding";
import { startCombat } from "./StartCombat";
import { TurnsPanel } from "./TurnsPanel";
import "./turns.css";

export function installTurns(): void {
  addSideTab({ id: "turns", label: "Turns", icon: ListOrdered, Panel: TurnsPanel, order: 62 });
  addPiece("turn", CombatButton);
  addPiece("notice", CalledTriggers);
  addPiece("notice", LastStanding);
  const group = "Running the game";
  const when = () => fighting.value;
  addKey({ group, label: "Start combat", run: startCombat, when: () => mayStart.value });
  addKey({ group, label: "End combat", run: endCombat, when });
  addKey({ group, label: "Skip this turn", run: skipTurn, when });
  addKey({ group, label: "Pause or resume the table", run: togglePause });
}
