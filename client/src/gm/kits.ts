/** Which of the GM's panels share a tab, and which tools share a button of the rail. */
import { Castle, Hammer, MapIcon, Swords } from "lucide-preact";
import { panelKits, toolKits } from "../ui/kits";
import { gm } from "./table";
import { fighting } from "./turns/combat";

export function installKits(): void {
  panelKits.add({
    label: "Scene",
    icon: MapIcon,
    order: 1,
    members: ["Scenes", "Stage", "Sound", "In sight"],
  });
  panelKits.add({
    label: "Encounter",
    icon: Swords,
    order: 2,
    members: ["Bestiary", "Turns", "Odds"],
    prefers: () => (fighting.value ? "Turns" : undefined),
  });
  panelKits.add({
    label: "Campaign",
    icon: Castle,
    order: 4,
    members: ["Characters", "People", "Settings"],
    prefers: () => (gm.value?.proposals ? "Characters" : undefined),
  });
  toolKits.add({
    label: "Build",
    icon: Hammer,
    order: 59,
    members: [
      "Select and edit",
      "Walls and doors",
      "Terrain",
      "Lights",
      "Things",
      "Regions",
      "Sounds",
      "Notes",
    ],
  });
}
