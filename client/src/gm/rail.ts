/** A place on the rail for each of the GM's tools. */
import { type Tool, tool } from "../board";
import { addRailButton, type RailButton } from "../ui/slots";
import { inCharge } from "./table";

export function putDown(): void {
  tool.value = null;
}

type Place = Omit<RailButton, "label" | "run" | "active">;

export function addTool(own: Tool, place: Place): void {
  const active = () => tool.value === own;
  addRailButton({
    label: own.name,
    group: "gm",
    order: 60,
    when: () => inCharge.value,
    active,
    run() {
      tool.value = active() ? null : own;
    },
    ...place,
  });
}

/** A tool that is picked up elsewhere for one job. It is on the rail only while that lasts. */
export function addErrand(own: Tool, place: Place): void {
  addTool(own, { ...place, order: 69, when: () => tool.value === own });
}
