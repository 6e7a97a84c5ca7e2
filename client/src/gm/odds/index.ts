import { Scale } from "lucide-preact";
import { addOverlay } from "../../board";
import { addSideTab } from "../../ui/slots";
import { paintFalls } from "./falls";
import { OddsPanel } from "./OddsPanel";
import { keepFresh, TAB } from "./store";
import "./odds.css";

export function installOdds(): void {
  addSideTab({ id: TAB, label: "Odds", icon: Scale, Panel: OddsPanel, order: 62.5 });
  addOverlay(paintFalls, "under");
  keepFresh();
}
