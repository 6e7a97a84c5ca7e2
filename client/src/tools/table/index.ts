import { Cone, type LucideIcon, PencilLine, Radar, Ruler } from "lucide-preact";
import type { ComponentType } from "preact";
import { addOverlay, paintRegions, paintZones, type Tool, tool } from "../../board";
import { hasBoard, replayed } from "../../connection";
import { addRailButton } from "../../ui/slots";
import { paintMarks } from "./marks";
import {
  DRAWING_TOOLS,
  DrawingOptions,
  PingOptions,
  POINTING_TOOLS,
  RulerOptions,
  TemplateOptions,
} from "./Options";
import { templater } from "./pens";
import { showPings } from "./pings";
import { ruler } from "./ruler";

/** Shows regions, zones and other people's pings and drawings, which spectators see too. */
export function showMarks(): void {
  addOverlay(paintRegions, "under");
  addOverlay(paintZones, "under");
  addOverlay(paintMarks, "under");
  showPings();
}

function addTools(
  label: string,
  icon: LucideIcon,
  key: string,
  tools: Tool[],
  Options: ComponentType,
): void {
  const active = () => tools.some((each) => each === tool.value);
  addRailButton({
    label,
    icon,
    key,
    Options,
    active,
    group: "table",
    order: 10,
    when: () => hasBoard.value && !replayed.value,
    run() {
      tool.value = active() ? null : (tools[0] ?? null);
    },
  });
}

export function installTableTools(): void {
  showMarks();
  addTools("Ping", Radar, "p", POINTING_TOOLS, PingOptions);
  addTools("Ruler", Ruler, "shift+r", [ruler], RulerOptions);
  addTools("Templates", Cone, "shift+t", [templater], TemplateOptions);
  addTools("Draw", PencilLine, "shift+d", DRAWING_TOOLS, DrawingOptions);
}
