import { Skull } from "lucide-preact";
import { portraitPicker } from "../../panels/sheet/portraitPicker";
import { addPiece, addSideTab } from "../../ui/slots";
import { BestiaryPanel } from "./BestiaryPanel";
import { PortraitPicker } from "./PortraitPicker";
import { StillPlacing } from "./StillPlacing";
import "./bestiary.css";

export function installBestiary(): void {
  const Panel = BestiaryPanel;
  addSideTab({ id: "bestiary", label: "Bestiary", key: "b", icon: Skull, Panel, order: 61 });
  addPiece("notice", StillPlacing);
  portraitPicker.value = PortraitPicker;
}
