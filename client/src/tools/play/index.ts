import { computed, effect, untracked } from "@preact/signals";
import { MousePointer2 } from "lucide-preact";
import {
  addOverlay,
  animating,
  bringIntoView,
  centreOf,
  gridCursor,
  moveCursor,
  restingTool,
  selected,
  squareOf,
  tool,
} from "../../board";
import { view } from "../../connection";
import { addKey } from "../../ui/keys";
import { addRailButton } from "../../ui/slots";
import { creature, decidesFor } from "./actor";
import { arm, armed, type Corner, corner, legs, spot } from "./choices";
import { hand } from "./hand";
import { paintZones } from "./paintGround";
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

/** Takes back the latest choice. */
export function stepBack(): void {
  if (spot.peek()?.pinned) spot.value = null;
  else if (legs.peek().length) legs.value = legs.peek().slice(0, -1);
  else if (armed.peek()) arm(null);
  else selected.value = null;
}

/** When a turn of ours begins, the camera and the keyboard's cursor go to whoever has it. */
function followTurns(): void {
  const due = computed(() =>
    decidesFor(view.value?.turn) ? `${view.value?.round} ${view.value?.turn}` : null,
  );
  let followed = due.peek();
  effect(() => {
    if (animating.value || due.value === followed) return;
    followed = due.value;
    const body = followed && untracked(() => creature(view.value?.turn));
    if (!body) return;
    untracked(() => bringIntoView(centreOf(body)));
    if (gridCursor.peek()) gridCursor.value = body.at;
  });
}

export function installHand(): void {
  restingTool.value = hand;
  followTurns();
  addOverlay(paintZones, "under");
  addRailButton({
    label: "Play",
    icon: MousePointer2,
    order: 0,
    group: "play",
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
