import { effect } from "@preact/signals";
import { Footprints, Grid2x2Check, MapIcon } from "lucide-preact";
import { barePicture, tool } from "../../board";
import { look, looking, onChange } from "../../connection";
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
  addErrand(aligningTool, { icon: Grid2x2Check, Options: AligningOptions });
  addErrand(bringingTool, { icon: Footprints, Options: BringingOptions });
  // The scene that is open may be deleted, by another GM or by undoing its arrival.
  onChange(({ gm }) => {
    const { scene } = looking.peek();
    const gone = scene && gm?.scenes.every(({ id, deleted }) => id !== scene || deleted);
    if (gone) look({ scene: null });
  });
  // Whoever picks up a tool has done reading, and needs the map.
  effect(() => {
    if (tool.value) dismissOutcome();
  });
  effect(() => {
    barePicture.value = tool.value === aligningTool;
  });
}
