/** Music, effects, a scene's ambience, and sounds that stand on the map. */
import { AudioLines, Music } from "lucide-preact";
import { addSideTab } from "../../ui/slots";
import { addTool } from "../rail";
import { PlacingOptions } from "./PlacingOptions";
import { soundsTool } from "./placing";
import { SoundPanel } from "./SoundPanel";
import "./sound.css";

export function installSound(): void {
  addSideTab({ id: "sound", label: "Sound", icon: Music, Panel: SoundPanel, order: 63.5 });
  addTool(soundsTool, { icon: AudioLines, Options: PlacingOptions });
}
