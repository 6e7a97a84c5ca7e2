import { CloudFog, Eye } from "lucide-preact";
import { looking } from "../../connection";
import { addPiece, addRailButton } from "../../ui/slots";
import { addTool } from "../rail";
import { inCharge } from "../table";
import { FogOptions } from "./FogOptions";
import { fogTool } from "./painting";
import { SeeingAs, toggleSeeingAs } from "./SeeingAs";

export function installFog(): void {
  addTool(fogTool, { key: "f", icon: CloudFog, Options: FogOptions });
  const active = () => looking.value.side !== null;
  addRailButton({
    label: "See as a side",
    key: "v",
    icon: Eye,
    group: "gm",
    order: 65,
    when: () => inCharge.value || active(),
    active,
    run: toggleSeeingAs,
  });
  addPiece("notice", SeeingAs);
}
