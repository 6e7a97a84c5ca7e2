import { MousePointer2 } from "lucide-preact";
import { addOverlay, moveCursor, restingTool, squareOf, tool } from "../../board";
import { isStill } from "../../connection";
import { addKey } from "../../ui/keys";
import { addRailButton } from "../../ui/slots";
import { directCamera } from "./attention";
import { type Corner, corner, spot, stepBack } from "./choices";
import { hand } from "./hand";
import { paintZones } from "./paint/ground";
import { aim } from "./preview";
import { stops } from "./targets";

const CORNERS: Corner[] = ["nw", "ne", "se", "sw"];

function cycle(step: 1 | -1): void {
  const [all, now] = [stops(), spot.peek()];
  const index = all.findIndex((stop) => stop.creature === now?.creature && stop.door === now?.door);
  const next = all.at(index < 0 ? Math.min(step, 0) : (index + step) % all.length);
  if (!next) return;
  moveCursor(squareOf(next.at));
  spot.value = next;
}

export function installHand(): void {
  restingTool.value = hand;
  directCamera();
  addOverlay(paintZones, "under");
  addRailButton({
    label: "Play",
    icon: MousePointer2,
    order: 0,
    group: "play",
    when: () => !isStill.value,
    active: () => tool.value === null,
    run: () => {
      tool.value = null;
    },
  });
  const group = "The board";
  addKey({ group, key: "]", label: "Next target", run: () => cycle(1) });
  addKey({ group, key: "[", label: "Previous target", run: () => cycle(-1) });
  addKey({ group, key: "escape", label: "Cancel", run: stepBack, order: 90, keyOnly: true });
  addKey({
    group,
    key: "q",
    label: "Turn a burst to the next corner",
    when: () => aim.value === "corner",
    run: () => {
      corner.value = CORNERS[(CORNERS.indexOf(corner.peek() ?? "nw") + 1) % 4] ?? null;
    },
  });
}
