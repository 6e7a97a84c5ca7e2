import { signal } from "@preact/signals";
import { type Context, colours, type Point, type Segment, segmentsPath } from "../../board";
import { newId, type WallView } from "../../connection";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Field";
import { Segments } from "../../ui/Segments";
import { choices } from "../../ui/words";
import { bound } from "../controls/bound";
import { Hint } from "../controls/Hint";
import { dragFrom, gesture, hover } from "../gesture";
import { coincide, cornersOf, hasLength, sidesOf } from "../plane";
import { ink, knob, sketchUntil } from "../sketch";
import { ALONG, carve, carveCurve } from "./cutting";
import type { WallPiece } from "./pieces";
import { edit, renumbered, snapped, snapToGrid, walls } from "./selection";

export const WALL_KINDS = choices<WallView["kind"]>("wall", "door", "window", "curtain", "low");
const HINTS = {
  wall: "Click from corner to corner, or drag.",
  door: "Drag along a wall to set a door in it.",
  window: "It stops movement, but not sight. Drag along a wall to set one in it.",
  curtain: "It stops sight, but not movement.",
  low: "A wall that is seen and flown over from 10 ft up. Click from corner to corner, or drag.",
};

/** In squares: a door this near a wall is meant to be in it. A curtain may be meant to hang there. */
const DOOR_REACH = 0.25;

const kind = signal<WallView["kind"]>("wall");
const shape = signal<"line" | "room">("line");
const secret = signal(false);
const locked = signal(false);
/** Where the run of clicks began, and where it has got to. */
const run = signal<{ start: Point; end: Point } | null>(null);

const drawsRoom = () => kind.value === "wall" && shape.value === "room";

function segmentsBetween(from: Point, to: Point): Segment[] {
  const flat = from[0] === to[0] || from[1] === to[1];
  return (drawsRoom() && !flat ? sidesOf(cornersOf(from, to)) : [{ from, to }]).filter(hasLength);
}

const drawWalls = (ctx: Context, pixel: number, segments: Segment[]) =>
  ink(ctx, pixel, segmentsPath(segments), colours.accent, 3);

/** A new wall leaves what is already there as it is, openings included. */
function wallEdit(segments: Segment[]) {
  const around = (parts: Segment[], old: Segment) =>
    parts.flatMap((part) => carve(part, old) ?? [part]);
  return { fresh: walls.value.reduce(around, segments), put: [], remove: [] };
}

/** A door, a window, a curtain or a low wall takes the place of what it lies on. */
function openingEdit(drawn: Segment) {
  const curve = carveCurve(walls.value, drawn, kind.value === "door" ? DOOR_REACH : ALONG);
  const opening = curve?.opening ?? drawn;
  const put: WallPiece[] = [];
  const remove: WallPiece[] = [];
  for (const old of walls.value) {
    const rest = curve?.rests.get(old) ?? carve(old, opening);
    if (rest?.length) put.push(...renumbered(rest));
    else if (rest) remove.push(old);
  }
  return { fresh: [opening], put, remove };
}

function build(from: Point, to: Point): void {
  const segments = segmentsBetween(from, to);
  if (!segments[0]) return;
  const { fresh, put, remove } =
    kind.value === "wall" ? wallEdit(segments) : openingEdit(segments[0]);
  const door = { secret: secret.value, state: locked.value ? "locked" : "closed" } as const;
  const own = { type: "wall", kind: kind.value, ...(kind.value === "door" && door) } as const;
  const added = fresh.map((segment) => ({ ...own, ...segment, id: newId() }));
  sketchUntil(edit({ put: [...put, ...added], remove }), (ctx, pixel) =>
    drawWalls(ctx, pixel, fresh),
  );
}

function finish(): void {
  run.value = null;
}

export const wallsTool = gesture({
  name: "Walls and doors",
  drop(from, to) {
    build(snapped(from), snapped(to));
    finish();
  },
  tap(pointer) {
    const [at, sofar] = [snapped(pointer), run.value];
    if (sofar) build(sofar.end, at);
    const ends =
      sofar &&
      ((kind.value !== "wall" && kind.value !== "low") ||
        drawsRoom() ||
        coincide(at, sofar.end) ||
        coincide(at, sofar.start));
    run.value = ends ? null : { start: sofar?.start ?? at, end: at };
  },
  menu: finish,
  exit: finish,
  key(event) {
    const stops = event.key === "Escape" && run.value !== null;
    if (stops) finish();
    return stops;
  },
  draw(ctx, pixel) {
    const from = dragFrom.value ? snapped(dragFrom.value) : run.value?.end;
    const to = hover.value && snapped(hover.value);
    if (from && to) drawWalls(ctx, pixel, segmentsBetween(from, to));
    for (const end of [from, to]) if (end) knob(ctx, pixel, end);
  },
});

export function SnapToggle() {
  return (
    <Toggle label="Snap to the grid" hint="Hold Alt for the opposite." {...bound(snapToGrid)} />
  );
}

export function WallOptions() {
  return (
    <>
      <Segments label="Kind" options={WALL_KINDS} {...bound(kind)} />
      {kind.value === "wall" && (
        <Segments label="Shape" options={choices("line", "room")} {...bound(shape)} />
      )}
      {kind.value === "door" && (
        <div class="row">
          <Toggle label="Secret" {...bound(secret)} />
          <Toggle label="Locked" {...bound(locked)} />
        </div>
      )}
      <SnapToggle />
      <Hint>{drawsRoom() ? "Drag a box to wall it in." : HINTS[kind.value]}</Hint>
      {run.value && (
        <Button small onClick={finish}>
          End this line (Esc)
        </Button>
      )}
    </>
  );
}
