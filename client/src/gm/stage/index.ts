import { Drama } from "lucide-preact";
import { loadStage } from "../../stage";
import { gmParts } from "../../stage/surface";
import { addSideTab } from "../../ui/slots";
import { sceneId } from "../table";
import { allPins, Pins, placing } from "./Pins";
import { speakAsPortrait } from "./Present";
import { StagePanel } from "./StagePanel";
import "./stage.css";

export function installStage(): void {
  addSideTab({ id: "stage", label: "Stage", icon: Drama, Panel: StagePanel, order: 61 });
  gmParts.value = {
    Pins,
    wantsWholePicture: () => placing.value || allPins.value.length > 0,
    speakAs: speakAsPortrait,
  };
  sceneId.subscribe(() => {
    placing.value = false;
  });
  void loadStage();
}
