import { Scale } from "lucide-preact";
import { addOverlay } from "../../board";
import { live } from "../../connection";
import { addSideTab } from "../../ui/slots";
import { paintFalls } from "./falls";
import { OddsPanel } from "./OddsPanel";
import { keepFresh, TAB } from "./store";
import "./odds.css";

export function installOdds(): void {
  // A game that the table cannot play has no odds.
  const when = () => !!live.value?.view.autoplay;
  addSideTab({ id: TAB, label: "Odds", icon: Scale, Panel: OddsPanel, order: 62.5, when });
  addOverlay(paintFalls, "under");
  keepFresh();
}
