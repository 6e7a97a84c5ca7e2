/** Regions that act: traps, stairs, ambushes and text to read aloud. */
import { LandPlot } from "lucide-preact";
import { addOverlay } from "../../board";
import { addPiece } from "../../ui/slots";
import { addTool } from "../rail";
import { inCharge } from "../table";
import { AwaitedWord } from "./AwaitedWord";
import { paintAllRegions, regionsTool } from "./drawing";
import { RegionOptions } from "./RegionOptions";
import "./regions.css";

export function installRegions(): void {
  addTool(regionsTool, { key: "shift+g", icon: LandPlot, Options: RegionOptions });
  addOverlay(paintAllRegions, "under");
  addPiece("notice", AwaitedWord, { when: () => inCharge.value });
}
