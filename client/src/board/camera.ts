import { computed, signal } from "@preact/signals";
import { view } from "../connection";
import { reducedMotion } from "./frames";
import { type Box, between, boxAround, clamp, joined, type Point } from "./geometry";

/** The point of the board at the middle of the window, and the CSS pixels to a square. */
export type Camera = { at: Point; scale: number };

const CLOSEST = 240;
const GLIDE_MS = 420;
/** Bars come and go along the window's top and bottom, so what matters is kept this far in. */
const barsAt = (width: number): Point => [width > 900 ? 80 : 130, width > 600 ? 105 : 210];
const PROBE = 24;

export const camera = signal<Camera>({ at: [0, 0], scale: 64 });
export const windowSize = signal<Point>([innerWidth, innerHeight]);
/** The pixels that a page with other bars than a player's keeps free at the top and the bottom. */
export const reserved = signal<[top: number, bottom: number] | null>(null);
export const gliding = signal(false);
/** Counts the times that the viewer has moved the camera by hand. */
export const steered = signal(0);

let glide = 0;

/** Where the board's corner is in the window: on whole pixels, so that panning blurs nothing. */
export const origin = computed((): Point => {
  const { at, scale } = camera.value;
  const [width, height] = windowSize.value;
  return [Math.round(width / 2 - at[0] * scale), Math.round(height / 2 - at[1] * scale)];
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

const boardSize = (): Point => view.peek()?.scene?.size ?? [1, 1];

/** The part of the window that no panel covers, in pixels from its middle. */
function clearArea(): Box {
  const [width, height] = windowSize.peek();
  const edge = (way: 1 | -1) => {
    for (let x = width / 2 - PROBE; x > width / 8; x -= PROBE) {
      const found = document.elementFromPoint(width / 2 + way * x, height / 3);
      if (found instanceof HTMLCanvasElement) return way * x;
    }
    return (way * width) / 2;
  };
  const [top, bottom] = reserved.peek() ?? barsAt(width);
  const within = (bar: number) => Math.max(height / 4, height / 2 - bar);
  return { left: edge(-1), top: -within(top), right: edge(1), bottom: within(bottom) };
}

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

/** Whether `box` is on screen, clear of the panels by `margin` pixels. */
export function isClear(box: Box, margin: number): boolean {
  const [{ at, scale }, room] = [camera.peek(), clearArea()];
  return (
    (box.left - at[0]) * scale > room.left + margin &&
    (box.right - at[0]) * scale < room.right - margin &&
    (box.top - at[1]) * scale > room.top + margin &&
    (box.bottom - at[1]) * scale < room.bottom - margin
  );
}

function limitedScale(scale: number): number {
  const whole = scaleToFit(boxAround([0, 0], boardSize()), boxAround([0, 0], windowSize.peek()));
  return clamp(scale, Math.min(24, whole / 2), CLOSEST);
}

/** The board can never be lost: some of it is always near the middle of the window. */
function limited({ at, scale }: Camera): Camera {
  const [width, height] = boardSize();
  const slack = windowSize.peek()[0] / 6 / scale;
  return {
    at: [clamp(at[0], -slack, width + slack), clamp(at[1], 0, height)],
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
  if (!isClear(boxAround(at, at), PROBE)) centreOn(at);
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
  const { scale } = camera.peek();
  return scale === backedOff.to ? backedOff.from : scale;
}

/** Shows all of `needed`, zooming out if it must, and as much of `wanted` as fits at `scale`. */
export function reveal(
  needed: Box,
  wanted: readonly Box[] = [],
  scale = camera.peek().scale,
): void {
  const box = asMuchAsFits(needed, wanted, scale);
  if (scale === camera.peek().scale && isClear(box, 0)) return;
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
  const [width, height] = windowSize.peek();
  const [x, y] = about ? [about[0] - width / 2, about[1] - height / 2] : [0, 0];
  const shift = 1 / before.scale - 1 / scale;
  steered.value++;
  jumpTo({ at: [before.at[0] + x * shift, before.at[1] + y * shift], scale });
}
