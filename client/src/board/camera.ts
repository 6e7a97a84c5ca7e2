import { computed, signal, untracked } from "@preact/signals";
import { view } from "../connection";
import { reducedMotion } from "./frames";
import { type Box, between, boxAround, clamp, joined, type Point } from "./geometry";
import { fromPlane, gridSource } from "./grid";

/** The point of the board at the middle of the window, and the CSS pixels to a square. */
export type Camera = { at: Point; scale: number };

const CLOSEST = 240;
const GLIDE_MS = 420;
/** Bars come and go along the window's top and bottom, so what matters is kept this far in. */
const barsAt = (width: number): Point => [width > 900 ? 80 : 130, width > 600 ? 105 : 210];
/** A GM's tools come on screen after the scene that is being framed, so their room is kept. */
const toolsAt = (width: number) => (view.peek()?.gm && width > 640 ? 112 : 0);
const PROBE = 24;

export const camera = signal<Camera>({ at: [0, 0], scale: 64 });
export const windowSize = signal<Point>([innerWidth, innerHeight]);
/** The pixels that a page with other bars than a player's keeps free at the top and the bottom. */
export const reserved = signal<[top: number, bottom: number] | null>(null);
/** The pixels that a panel covers right across the foot of the window, as on an upright phone. */
export const underPanel = signal(0);
export const gliding = signal(false);
/** Counts the times that the viewer has moved the camera by hand. */
export const steered = signal(0);

gridSource.value = () => view.value;

let glide = 0;

/** The window's middle, raised while a panel covers its foot: the camera itself stays put. */
const middle = computed((): Point => {
  const [width, height] = windowSize.value;
  return [width / 2, (height - Math.max(0, underPanel.value - barsAt(width)[1])) / 2];
});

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

export const boardSize = (): Point => untracked(() => fromPlane(view.value?.scene?.size ?? [1, 1]));

/** The part of the window that no panel covers, in pixels from its middle. */
function clearArea(): Box {
  const [width, height] = windowSize.peek();
  const [above, below] = reserved.peek() ?? barsAt(width);
  const top = Math.min(above, height / 4);
  const bottom = height - Math.max(Math.min(below, height / 4), underPanel.peek());
  const row = underPanel.peek() ? top + PROBE : height / 3;
  const edge = (way: 1 | -1) => {
    for (let x = width / 2 - PROBE; x > 0; x -= PROBE) {
      const found = document.elementFromPoint(width / 2 + way * x, row);
      if (found instanceof HTMLCanvasElement) return way * x;
    }
    return (way * width) / 2;
  };
  const [left, y] = [Math.max(edge(-1), toolsAt(width) - width / 2), middle.peek()[1]];
  return { left, top: top - y, right: edge(1), bottom: bottom - y };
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

/** Slides up or down to `at`, if a panel's opening has hidden it. Returns the way to slide back. */
export function keepAbovePanel(at: Point): (() => void) | undefined {
  const [before, [width, height]] = [camera.peek(), windowSize.peek()];
  const away = (axis: 0 | 1) => Math.abs(at[axis] - before.at[axis]) * before.scale;
  const wasShown = away(0) < width / 2 && away(1) < height / 2;
  if (!wasShown || gliding.peek() || isClear(boxAround(at, at), PROBE)) return;
  jumpTo({ ...before, at: [before.at[0], aimedAt(at, before.scale).at[1]] });
  const after = camera.peek();
  return () => {
    if (camera.peek() === after) jumpTo(before);
  };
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
  const [across, down] = middle.peek();
  const [x, y] = about ? [about[0] - across, about[1] - down] : [0, 0];
  const shift = 1 / before.scale - 1 / scale;
  steered.value++;
  jumpTo({ at: [before.at[0] + x * shift, before.at[1] + y * shift], scale });
}
