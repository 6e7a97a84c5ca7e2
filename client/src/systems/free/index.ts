/** The free table's own controls: its sheet, its template, bars, markers and auras. */
import { CircleDashed, Tag } from "lucide-preact";
import { addOverlay } from "../../board";
import { commands } from "../../tools/play/actor";
import { addCardSection, addCreatureItem, lineExtras } from "../../ui/slots";
import type { SystemClient } from "..";
import { Apply } from "./Apply";
import { Bars, CharacterBars } from "./Bars";
import { editAuras, editMarkers } from "./Markers";
import { paintAuras, paintBars } from "./painting";
import { SheetFacts } from "./SheetFacts";
import { SheetFields } from "./SheetFields";
import { ScaleFields, TemplateList } from "./Template";
import { rolls } from "./values";
import "./free.css";

export const client: SystemClient = {
  install() {
    addOverlay(paintAuras, "under");
    addOverlay(paintBars, "over");
    addCardSection(Bars, 5);
    const when = commands;
    addCreatureItem({ label: "Markers", icon: Tag, run: editMarkers, when, order: 1 });
    addCreatureItem({ label: "Auras", icon: CircleDashed, run: editAuras, when, order: 2 });
    lineExtras.add({ Extra: Apply });
  },
  Pools: CharacterBars,
  rolls,
  SheetFacts,
  SheetFields,
  widgets: { template: TemplateList, scale: ScaleFields },
};
