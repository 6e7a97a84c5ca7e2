/** The tool in hand when no other is: it picks, moves, opens doors and aims. */
import { batch } from "@preact/signals";
import { camera, creatureAt, distance, grid, type Pointer, selected, type Tool } from "../../board";
import { systemClient } from "../../systems";
import { refuse } from "../../ui/refusal";
import { act } from "../act";
import { containerAt, openThing } from "../things/opening";
import { actor, commands, creature, inCombat, isGm, mayAct, movesByTurn, ownPrompt } from "./actor";
import { armed, dragged, legs, type Spot, spot } from "./choices";
import { doorAt } from "./doors";
import { box, closeBox, mayGroup, setGroup, toggleInGroup } from "./group";
import { intent, placeUnder, toRest } from "./intent";
import { isMarking, reword, toggleSquare, wording } from "./overwatch";
import { paintGround } from "./paint/ground";
import { paintPlan, paintRunUp } from "./paint/plan";
import { commit } from "./plan";
import { aim, armedOffer, stepsTo, turnAnswer } from "./preview";

/** The token that is pressed, or the squares being marked, before and while the pointer drags. */
let press: { id: string | null; from: Pointer; moved: boolean } | null = null;

/** Where the GM pressed with Shift held, which may become the corner of a box. */
let boxFrom: Pointer | null = null;

/** The GM's Shift selects, unless something is being aimed. On bare ground it still sets waypoints. */
const selects = ({ shift }: Pointer) =>
  shift && mayGroup.peek() && !armed.peek() && !ownPrompt.peek();

function spotOf({ at, kind }: Pointer): Spot {
  const near = Math.min(0.35, Math.max(0.2, (kind === "touch" ? 18 : 10) / camera.peek().scale));
  if (aim.peek() === "door") return { at, door: doorAt(at, 1)?.id };
  return { at, door: kind === "keyboard" ? undefined : doorAt(at, near)?.id };
}

export function addWaypoint(): void {
  const [at, body] = [spot.peek()?.at, creature(actor.peek())];
  if (!at || !body) return;
  const place = placeUnder(at, body);
  const leg = aim.peek() === "lane" ? [place] : stepsTo(place)?.map((step) => step.at);
  if (!leg) refuse({ message: "A waypoint must be within reach." });
  else {
    batch(() => {
      legs.value = [...legs.peek(), leg];
      if (spot.peek()?.pinned) spot.value = null;
    });
  }
}

const takesWaypoints = () => aim.peek() === "path" || aim.peek() === "lane";

/** The square of the last click that sent a command. */
let lastActedOn = "";

function commitAt({ square }: Pointer): Promise<void> {
  lastActedOn = String(square);
  return commit();
}

const containerUnder = (at: Pointer["at"]) =>
  !armed.value && !ownPrompt.value && containerAt(at, actor.value);

async function tap(pointer: Pointer): Promise<void> {
  // A double click on an enemy is the two clicks of an attack.
  if (pointer.again && !(intent.peek()?.strike && selected.peek())) return;
  if (isMarking.peek()) return toggleSquare(pointer.square);
  const under = creatureAt(pointer.at);
  if (under && selects(pointer)) return toggleInGroup(under);
  const chest = !under && !spotOf(pointer).door && containerUnder(pointer.at);
  if (chest) return openThing(chest.id);
  // A click that comes before the preview does is judged by that preview all the same.
  await turnAnswer.settled();
  const before = spot.peek();
  const previewed = JSON.stringify(intent.peek()?.command);
  const exact = pointer.kind === "keyboard" && before && (before.creature || before.door);
  if (!exact) spot.value = spotOf(pointer);
  if (pointer.shift && takesWaypoints()) return addWaypoint();
  const { command, gather } = intent.peek() ?? {};
  if (gather) return gather();
  if (!command) {
    if (armed.peek() && aim.peek() !== "form") {
      const wanted = aim.peek() === "door" ? "a door" : "a creature";
      return refuse({ message: `Pick ${wanted} for ${armedOffer.peek()?.label}, or cancel it.` });
    }
    setGroup([]);
    selected.value = spot.peek()?.creature ?? under;
    return;
  }
  const strike = intent.peek()?.strike;
  if (strike && !before?.pinned && !strike.atOnce) {
    setGroup([]);
    selected.value = spot.peek()?.creature ?? under;
    if (pointer.kind === "mouse" || pointer.kind === "keyboard") return;
  }
  // Pressing again where a blow has just landed would walk onto the fallen, with no preview seen.
  const unseen = !before && !strike && !armed.peek() && lastActedOn === String(pointer.square);
  if (unseen && pointer.kind !== "touch" && pointer.kind !== "pen") return;
  const confirmed = before?.pinned && previewed === JSON.stringify(command);
  if (confirmed || pointer.kind === "keyboard") return commitAt(pointer);
  if (pointer.kind !== "mouse") spot.value = { ...spotOf(pointer), pinned: true };
  else if (!before?.pinned) return commitAt(pointer);
}

function down(pointer: Pointer): boolean {
  boxFrom = selects(pointer) ? pointer : null;
  if (boxFrom) return true;
  const id = creatureAt(pointer.at);
  const movable = commands(id) && !armed.peek() && !spotOf(pointer).door;
  const free = isGm.peek() || !movesByTurn.peek() || (id === actor.peek() && mayAct.peek());
  const marks = isMarking.peek() && pointer.kind !== "touch";
  press = marks || (movable && free) ? { id, from: pointer, moved: false } : null;
  return press !== null;
}

function drag(held: NonNullable<typeof press>, pointer: Pointer): void {
  const { id, from } = held;
  const first = !held.moved;
  held.moved = true;
  if (isMarking.peek()) {
    const all = [...wording.peek().squares, from.square, pointer.square];
    reword({ squares: [...new Map(all.map((square) => [String(square), square])).values()] });
    return;
  }
  const body = creature(id);
  if (!first || !id || !body) return;
  if (!inCombat.peek()) selected.value = id;
  dragged.value = { id, grip: from.at };
}

function move(pointer: Pointer): void {
  if (boxFrom && (box.peek() || String(pointer.square) !== String(boxFrom.square))) {
    box.value = [boxFrom.at, pointer.at];
    spot.value = null;
    return;
  }
  const left =
    press && distance(grid.value.rest(pointer.at), grid.value.rest(press.from.at)) > 0.15;
  batch(() => {
    if (press && (left || press.moved)) drag(press, pointer);
    const hovers = pointer.kind !== "touch" && !spot.peek()?.pinned;
    if (dragged.peek() || hovers || pointer.kind === "keyboard") spot.value = spotOf(pointer);
  });
}

function letGo(): void {
  press = boxFrom = box.value = null;
  batch(() => {
    if (dragged.peek()) spot.value = null;
    dragged.value = null;
  });
}

async function up(pointer: Pointer): Promise<void> {
  press = boxFrom = null;
  closeBox();
  if (!dragged.peek()) return;
  await turnAnswer.settled();
  spot.value = spotOf(pointer);
  const wanted = intent.peek();
  const command = wanted && toRest(wanted);
  letGo();
  // Putting a token somewhere is no part of what the actor is aiming.
  if (command) await (command.type === "gm_place" ? act(command) : commit({ command }));
}

function cursor(): string {
  if (dragged.value) return "grabbing";
  if (intent.value?.door || (spot.value && containerUnder(spot.value.at))) return "pointer";
  if (armed.value || ownPrompt.value) return "crosshair";
  const under = spot.value && creatureAt(spot.value.at);
  return under && !intent.value ? "pointer" : "default";
}

export const hand: Tool = {
  name: "play",
  cursor,
  start: () => creature(actor.peek())?.at,
  down,
  move,
  up,
  tap: (pointer) => tap(intent.peek()?.repeats ? { ...pointer, again: false } : pointer),
  cancel: letGo,
  menu(pointer) {
    const id = creatureAt(pointer.at);
    if (id || !takesWaypoints() || !inCombat.peek()) selected.value = id;
    else void tap({ ...pointer, shift: true });
  },
  leave() {
    if (!spot.peek()?.pinned && !dragged.peek()) spot.value = null;
  },
  exit() {
    spot.value = null;
  },
  drawUnder(ctx, pixel) {
    paintGround(ctx, pixel);
    paintRunUp(ctx, pixel);
  },
  draw(ctx, pixel) {
    paintPlan(ctx, pixel);
    systemClient.value?.picking?.paint(ctx, pixel);
  },
};
