import { computed, signal, untracked } from "@preact/signals";
import { view } from "../connection";
import { reducedMotion } from "./frames";
import { type Box, between, boxAround, clamp, holds, joined, type Point } from "./geometry";
import { fromPlane, gridSource } from "./grid";

/** The point of the board at the middle of the window, and the CSS pixels to a square. */
export type Camera = { at: Point; scale: number };

const CLOSEST = 240;
const GLIDE_MS = 420;
/** Pixels kept between a point that is brought into view and whatever covers the board. */
const MARGIN = 24;

export const camera = signal<Camera>({ at: [0, 0], scale: 64 });
export const windowSize = signal<Point>([innerWidth, innerHeight]);
/** The rectangles that nothing covers, largest first, in pixels from the window's middle. */
export const rooms = signal<Box[]>([
  boxAround([-innerWidth / 2, -innerHeight / 2], [innerWidth / 2, innerHeight / 2]),
]);
export const gliding = signal(false);
/** Counts the times that the viewer has moved the camera by hand. */
export const steered = signal(0);

gridSource.value = () => view.value;

let glide = 0;

let destination = camera.peek();

/** Where the camera is or, if it is gliding, where it will come to rest. */
export const resting = () => (gliding.peek() ? destination : camera.peek());

const middle = computed((): Point => [windowSize.value[0] / 2, windowSize.value[1] / 2]);

/** Where the board's corner is in the window: on whole pixels, so that panning blurs nothing. */
export const origin = computed((): Point => {
  const { at, scale } = camera.value;
  const [x, y] = middle.value;
  return [Math.round(x - at[0] * scale), Math.round(y - at[1] * scale)];
});

export function toScreen([x, y]: Point): Point {
  const { scale } = camera.value;
  return [origin.value[0] + x * scale, origin.value[1] + y * scale];
}

export function toBoard([x, y]: Point): Point {
  const { scale } = camera.value;
  return [(x - origin.value[0]) / scale, (y - origin.value[1]) / scale];
}

/** The part of the board that is in the window. */
export const onScreen = computed(() => boxAround(toBoard([0, 0]), toBoard(windowSize.value)));

/** The parts of the board that nothing covers. */
export const inTheClear = computed(() => {
  const [x, y] = middle.value;
  return rooms.value.map(({ left, top, right, bottom }) =>
    boxAround(toBoard([x + left, y + top]), toBoard([x + right, y + bottom])),
  );
});

export const boardSize = (): Point => untracked(() => fromPlane(view.value?.scene?.size ?? [1, 1]));

const clearArea = () => rooms.peek()[0] as Box;

const scaleToFit = (box: Box, room: Box) =>
  Math.min(
    (room.right - room.left) / (box.right - box.left),
    (room.bottom - room.top) / (box.bottom - box.top),
  );

/** The camera that puts a point in the middle of what the panels leave free. */
function aimedAt([x, y]: Point, scale: number): Camera {
  const { left, top, right, bottom } = clearArea();
  return { at: [x - (left + right) / 2 / scale, y - (top + bottom) / 2 / scale], scale };
}

/** Whether `box` will be in one of the clear rectangles, with `margin` pixels to spare. */
export function isClear(box: Box, margin: number, among = rooms.peek()): boolean {
  const { at, scale } = resting();
  const inPixels = (x: number, y: number): Point => [(x - at[0]) * scale, (y - at[1]) * scale];
  const shown = boxAround(inPixels(box.left, box.top), inPixels(box.right, box.bottom), margin);
  return among.some((room) => holds(room, shown));
}

function limitedScale(scale: number): number {
  const whole = scaleToFit(boxAround([0, 0], boardSize()), boxAround([0, 0], windowSize.peek()));
  return clamp(scale, Math.min(24, whole / 2), CLOSEST);
}

/** The board can never be lost: some of it is always near the middle of the window or its clear part. */
function limited({ at, scale }: Camera): Camera {
  const [width, height] = boardSize();
  const slack = windowSize.peek()[0] / 6 / scale;
  const [x, y] = aimedAt([0, 0], scale).at;
  return {
    at: [
      clamp(at[0], Math.min(x, -slack), width + Math.max(x, slack)),
      clamp(at[1], Math.min(y, 0), height + Math.max(y, 0)),
    ],
    scale: limitedScale(scale),
  };
}

export function jumpTo(to: Camera): void {
  cancelAnimationFrame(glide);
  gliding.value = false;
  camera.value = limited(to);
}

export function glideTo(wanted: Camera): void {
  const [from, to, start] = [camera.peek(), limited(wanted), performance.now()];
  jumpTo(reducedMotion.matches || document.hidden ? to : from);
  if (reducedMotion.matches || document.hidden) return;
  destination = to;
  const step = () => {
    const part = 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 3;
    const scale = from.scale + (to.scale - from.scale) * part;
    camera.value = part < 1 ? { at: between(from.at, to.at, part), scale } : to;
    gliding.value = part < 1;
    if (part < 1) glide = requestAnimationFrame(step);
  };
  step();
}

export function centreOn(at: Point): void {
  glideTo(aimedAt(at, camera.peek().scale));
}

/** Moves the camera only if `at` is off the screen or close to its edge. */
export function bringIntoView(at: Point): void {
  if (!isClear(boxAround(at, at), MARGIN)) centreOn(at);
}

/** The camera that shows all of `box`, but no closer than `closest` pixels to a square. */
export const framing = (box: Box, closest = 96): Camera =>
  aimedAt(
    [(box.left + box.right) / 2, (box.top + box.bottom) / 2],
    Math.min(closest, scaleToFit(box, clearArea())),
  );

/** `needed`, grown by each of `wanted` in turn that still leaves it on screen at `scale`. */
export function asMuchAsFits(needed: Box, wanted: readonly Box[], scale: number): Box {
  const room = clearArea();
  return wanted.reduce((box, more) => {
    const grown = joined(box, more);
    return scaleToFit(grown, room) >= scale ? grown : box;
  }, needed);
}

/** The last time that `reveal` had to zoom out. */
let backedOff = { from: 0, to: 0 };

/** The scale that the viewer had, before any zooming out that they did not ask for. */
export function chosenScale(): number {
  const { scale } = resting();
  return scale === backedOff.to ? backedOff.from : scale;
}

/** Shows all of `needed`, zooming out if it must, and as much of `wanted` as fits at `scale`. */
export function reveal(needed: Box, wanted: readonly Box[] = [], scale = resting().scale): void {
  const box = asMuchAsFits(needed, wanted, scale);
  if (scale === resting().scale && isClear(box, 0)) return;
  const to = limited(framing(box, scale));
  if (to.scale < scale) backedOff = { from: chosenScale(), to: to.scale };
  glideTo(to);
}

export function panBy([dx, dy]: Point): void {
  const { at, scale } = camera.peek();
  steered.value++;
  jumpTo({ at: [at[0] - dx / scale, at[1] - dy / scale], scale });
}

/** Zooms about a point of the window, which stays over the same spot of the board. */
export function zoomBy(factor: number, about?: Point): void {
  const before = camera.peek();
  const scale = limitedScale(before.scale * factor);
  const [across, down] = middle.peek();
  const [x, y] = about ? [about[0] - across, about[1] - down] : [0, 0];
  const shift = 1 / before.scale - 1 / scale;
  steered.value++;
  jumpTo({ at: [before.at[0] + x * shift, before.at[1] + y * shift], scale });
}
