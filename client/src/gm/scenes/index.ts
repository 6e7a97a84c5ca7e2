import { effect } from "@preact/signals";
import { Grid2x2Check, MapIcon } from "lucide-preact";
import { barePicture, tool } from "../../board";
import { addPiece, addSideTab } from "../../ui/slots";
import { addErrand } from "../rail";
import { Arrival, dismissOutcome } from "./Arrival";
import { AligningOptions, aligningTool } from "./aligning";
import { Preparing } from "./Preparing";
import { ScenesPanel } from "./ScenesPanel";
import { keepSceneInAddress, leaveDeletedScenes } from "./switching";
import { Welcome } from "./Welcome";
import "./scenes.css";

export function installScenes(): void {
  keepSceneInAddress();
  addSideTab({ id: "scenes", label: "Scenes", icon: MapIcon, Panel: ScenesPanel, order: 60 });
  addPiece("empty", Welcome);
  addPiece("notice", Preparing);
  addPiece("notice", Arrival);
  addErrand(aligningTool, { icon: Grid2x2Check, Options: AligningOptions });
  leaveDeletedScenes();
  // Whoever picks up a tool has done reading, and needs the map.
  effect(() => {
    if (tool.value) dismissOutcome();
  });
  effect(() => {
    barePicture.value = tool.value === aligningTool;
  });
}
