import { Settings } from "lucide-preact";
import { addKey } from "../../ui/keys";
import { addSideTab } from "../../ui/slots";
import { editRules } from "./RulesDialog";
import { SettingsPanel } from "./SettingsPanel";
import "./settings.css";

export function installSettings(): void {
  addSideTab({
    id: "settings",
    label: "Settings",
    icon: Settings,
    Panel: SettingsPanel,
    order: 65,
  });
  addKey({ group: "Running the game", label: "Change the rules", run: editRules });
}
