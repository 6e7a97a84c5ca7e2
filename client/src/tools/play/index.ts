import { computed, effect, untracked } from "@preact/signals";
import { MousePointer2 } from "lucide-preact";
import {
  addOverlay,
  animating,
  type Box,
  boxAround,
  bringIntoView,
  camera,
  centreOf,
  framing,
  glideTo,
  gridCursor,
  isClear,
  moveCursor,
  type Point,
  restingTool,
  selected,
  squareOf,
  tool,
} from "../../board";
import { view } from "../../connection";
import { addKey } from "../../ui/keys";
import { addRailButton } from "../../ui/slots";
import { actor, creature, decidesFor } from "./actor";
import { arm, armed, type Corner, corner, legs, spot } from "./choices";
import { hand } from "./hand";
import { paintZones } from "./paint/ground";
import { aim } from "./preview";
import { stops, targets } from "./targets";

const CORNERS: Corner[] = ["nw", "ne", "se", "sw"];
/** The pixels above the action bar that a preview’s words may cover. */
const PREVIEW_HEIGHT = 110;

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

/** The camera and the keyboard's cursor go to a creature of ours when it has a turn or is asked. */
function followTurns(): void {
  const awaited = computed(() => view.value?.prompt?.actor ?? view.value?.turn);
  const due = computed(() =>
    decidesFor(awaited.value) ? `${view.value?.round} ${awaited.value}` : null,
  );
  let followed = due.peek();
  effect(() => {
    if (animating.value || due.value === followed) return;
    followed = due.value;
    const body = followed && untracked(() => creature(awaited.value));
    if (!body) return;
    untracked(() => bringIntoView(centreOf(body)));
    if (gridCursor.peek()) gridCursor.value = body.at;
  });
}

/** A target that is off the screen cannot be picked, so when all are, the nearest is brought on. */
function showTargets(): void {
  const aimable = computed(() => targets.value.length > 0 && (armed.value ?? "asked"));
  aimable.subscribe((aiming) => {
    const [body, places] = [creature(actor.value), aiming ? stops().map(({ at }) => at) : []];
    const { scale } = camera.value;
    const overPreview = (box: Box) => ({ ...box, bottom: box.bottom + PREVIEW_HEIGHT / scale });
    const isShown = (at: Point) => isClear(overPreview(boxAround(at, at)), 0);
    if (!body || !places[0] || places.some(isShown)) return;
    glideTo(framing(overPreview(boxAround(centreOf(body), places[0], 1)), scale));
  });
}

export function installHand(): void {
  restingTool.value = hand;
  followTurns();
  showTargets();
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
