import { effect } from "@preact/signals";
import { Footprints, MapIcon, Ruler } from "lucide-preact";
import { tool } from "../../board";
import { addPiece, addSideTab } from "../../ui/slots";
import { addErrand } from "../gesture";
import { Arrival, dismissOutcome } from "./Arrival";
import { AligningOptions, aligningTool } from "./aligning";
import { BringingOptions, bringingTool } from "./bringing";
import { Welcome } from "./NewScene";
import { Preparing } from "./Preparing";
import { ScenesPanel } from "./ScenesPanel";
import "./scenes.css";

export function installScenes(): void {
  addSideTab({ id: "scenes", label: "Scenes", icon: MapIcon, Panel: ScenesPanel, order: 60 });
  addPiece("empty", Welcome);
  addPiece("notice", Preparing);
  addPiece("notice", Arrival);
  addErrand(aligningTool, { icon: Ruler, Options: AligningOptions });
  addErrand(bringingTool, { icon: Footprints, Options: BringingOptions });
  // Whoever picks up a tool has done reading, and needs the map.
  effect(() => {
    if (tool.value) dismissOutcome();
  });
}
