/** The Things tool: it places, picks, moves, turns and scales. */
import {
  type Context,
  circle,
  clamp,
  colours,
  distance,
  fill,
  liesOver,
  type Placed,
  type Point,
  type Pointer,
  polyline,
  stroke,
  thingsOf,
} from "../../board";
import { drawThing, enter, inHand } from "../../board/things/drawing";
import { PLAIN, turned, within } from "../../board/things/shape";
import { view } from "../../connection";
import { gesture, hover, reachOf } from "../gesture";
import * as editing from "./editing";
import { picked, pickedId, snapped, stamp } from "./editing";

type Grip = "move" | "size" | "turn";

const LONGEST = 40;
const TURN_STEP = 15;

let gripped: { grip: Grip; thing: Placed; from: Point } | null = null;

/** From the thing's middle, along its own sides. */
const handlesOf = ({ size: [width, height] }: Placed): [Grip, Point][] => [
  ["size", [width / 2, height / 2]],
  ["turn", [0, -height / 2 - 0.4]],
];

/** From the top down, with the roofs last, since the GM sees through them. */
const stackAt = (point: Point) =>
  thingsOf(view.value)
    .filter((thing) => liesOver(thing, point))
    .reverse()
    .sort((a, b) => +a.roof - +b.roof);

function stamped({ at, alt }: Pointer): Placed | null {
  const thing = stamp.value && { ...PLAIN, ...stamp.value, at };
  return thing && { ...thing, at: snapped(thing, at, alt) };
}

function gripAt(pointer: Pointer): typeof gripped {
  const [held, from] = [picked.peek(), pointer.at];
  const near = ([, at]: [Grip, Point]) =>
    held && distance(within(held, from), at) < reachOf(pointer);
  const handle = held && handlesOf(held).find(near);
  if (held && handle) return { grip: handle[0], thing: held, from };
  const thing = held && liesOver(held, from) ? held : stackAt(from)[0];
  return thing ? { grip: "move", thing, from } : null;
}

function dragged({ grip, thing, from }: NonNullable<typeof gripped>, to: Pointer): Partial<Placed> {
  const [[x, y], [width, height]] = [thing.at, thing.size];
  if (grip === "move") {
    return { at: snapped(thing, [x + to.at[0] - from[0], y + to.at[1] - from[1]], to.alt) };
  }
  if (grip === "turn") {
    const degrees = (Math.atan2(to.at[1] - y, to.at[0] - x) * 180) / Math.PI + 90;
    const step = to.alt ? 1 : TURN_STEP;
    return { turn: editing.wholeTurn(Math.round(degrees / step) * step) };
  }
  // The opposite corner stays where it is.
  const [corner, parts] = [within(thing, to.at), to.alt ? 10 : 2];
  const side = (length: number) => clamp(Math.round(length * parts) / parts, 1 / parts, LONGEST);
  const size: Point = [side(corner[0] + width / 2), side(corner[1] + height / 2)];
  const [dx, dy] = turned([(size[0] - width) / 2, (size[1] - height) / 2], thing.turn);
  return { size, at: [x + dx, y + dy] };
}

function drawHandles(ctx: Context, thing: Placed, pixel: number): void {
  const [x, y] = [thing.size[0] / 2, thing.size[1] / 2];
  enter(ctx, thing);
  const frame = polyline([
    [0, -y - 0.4],
    [0, -y],
  ]);
  frame.rect(-x, -y, 2 * x, 2 * y);
  stroke(ctx, frame, colours.night, 4 * pixel);
  stroke(ctx, frame, colours.accent, 2 * pixel);
  for (const [, at] of handlesOf(thing)) {
    fill(ctx, circle(at, 6 * pixel), colours.accent);
    stroke(ctx, circle(at, 6 * pixel), colours.night, 1.5 * pixel);
  }
}

function keyAction({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): (() => void) | undefined {
  const [thing, mod] = [picked.peek(), ctrlKey || metaKey];
  if (key === "Escape" && !gripped && (thing || stamp.peek())) return letGo;
  if (!thing) return;
  if (key === "Delete" || key === "Backspace") return () => editing.remove(thing);
  if (mod) return key === "d" ? () => editing.duplicate(thing) : undefined;
  if (key.toLowerCase() === "r") return () => editing.turnBy(thing, shiftKey ? -45 : 45);
}

function letGo(): void {
  stamp.value = pickedId.value = null;
}

export const thingsTool = gesture({
  name: "Things",
  cursor: () => (stamp.value ? "copy" : "default"),
  press(pointer) {
    gripped = stamp.peek() ? null : gripAt(pointer);
    return gripped !== null;
  },
  drag(_, to) {
    if (!gripped) return;
    pickedId.value = gripped.thing.id;
    inHand.value = { ...gripped.thing, ...dragged(gripped, to) };
  },
  async drop(_, to) {
    const held = gripped;
    gripped = null;
    if (held) await editing.change(held.thing, dragged(held, to));
    if (!gripped) inHand.value = null;
  },
  cancel() {
    gripped = inHand.value = null;
  },
  tap(pointer) {
    gripped = null;
    if (pointer.again) return;
    const fresh = stamped(pointer);
    if (fresh) {
      editing.place(fresh);
      if (!pointer.shift) stamp.value = null;
      return;
    }
    // Each click on a stack picks the next one down.
    const stack = stackAt(pointer.at).map(({ id }) => id);
    pickedId.value = stack[(stack.indexOf(pickedId.peek() ?? "") + 1) % stack.length] ?? null;
  },
  key(event) {
    const action = keyAction(event);
    action?.();
    return action !== undefined;
  },
  draw(ctx, pixel) {
    const [ghost, thing] = [hover.value && stamped(hover.value), inHand.value ?? picked.value];
    if (ghost) drawThing(ctx, ghost, pixel, 0.6);
    else if (thing) drawHandles(ctx, thing, pixel);
  },
  exit: letGo,
});
