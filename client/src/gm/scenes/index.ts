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

/** The address names a scene that is open in private, so that a reload comes back to it. */
function keepSceneInAddress(): void {
  const scene = new URLSearchParams(location.search).get("scene");
  if (scene) look({ scene });
  looking.subscribe(({ scene }) => {
    const address = new URL(location.href);
    if (scene) address.searchParams.set("scene", scene);
    else address.searchParams.delete("scene");
    history.replaceState(null, "", address);
  });
}

export function installScenes(): void {
  keepSceneInAddress();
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
