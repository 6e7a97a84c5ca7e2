import { FileText } from "lucide-preact";
import { onChange } from "../../connection";
import { addSideTab, openTab } from "../../ui/slots";
import { HandoutsPanel } from "./HandoutsPanel";
import { handouts } from "./store";

export function installHandouts(): void {
  // Handouts are not in the view. An undo, or another GM's sharing, shows only as an event.
  onChange((_, events) => {
    const touched = events?.some(({ type }) => type === "gm" || type === "handout");
    if (touched && openTab.peek() === "handouts") handouts.refresh();
  });
  addSideTab({
    id: "handouts",
    label: "Handouts",
    icon: FileText,
    Panel: HandoutsPanel,
    order: 63,
  });
}
