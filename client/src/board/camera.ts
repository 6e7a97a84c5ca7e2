import { computed, signal } from "@preact/signals";
import { view } from "../connection";
import { reducedMotion } from "./frames";
import { type Box, between, boxAround, clamp, type Point } from "./geometry";

/** The point of the board at the middle of the window, and the CSS pixels to a square. */
export type Camera = { at: Point; scale: number };

const CLOSEST = 240;
const GLIDE_MS = 420;
/** Panels float over the window's edges, so what matters is kept this far in. */
const CLEARANCE: Point = [70, 100];

export const camera = signal<Camera>({ at: [0, 0], scale: 64 });
export const windowSize = signal<Point>([innerWidth, innerHeight]);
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

function scaleToFit({ left, top, right, bottom }: Box): number {
  const [width, height] = windowSize.peek();
  const room = (length: number, clear: number) => Math.max(length * 0.85, length - 2 * clear);
  return Math.min(
    room(width, CLEARANCE[0]) / (right - left),
    room(height, CLEARANCE[1]) / (bottom - top),
  );
}

const limitedScale = (scale: number) =>
  clamp(scale, Math.min(24, scaleToFit(boxAround([0, 0], boardSize())) * 0.7), CLOSEST);

/** The board can never be lost: some of it is always at the middle of the window. */
function limited({ at, scale }: Camera): Camera {
  const [width, height] = boardSize();
  return { at: [clamp(at[0], 0, width), clamp(at[1], 0, height)], scale: limitedScale(scale) };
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
  glideTo({ at, scale: camera.peek().scale });
}

/** Moves the camera only if `at` is off the screen or close to its edge. */
export function bringIntoView(at: Point): void {
  const { at: middle, scale } = camera.peek();
  const outside = (axis: 0 | 1) => {
    const half = windowSize.peek()[axis] / 2;
    return (
      Math.abs(at[axis] - middle[axis]) * scale > Math.max(half / 2, half - CLEARANCE[axis] * 1.3)
    );
  };
  if (outside(0) || outside(1)) centreOn(at);
}

/** The camera that shows all of `box`, but no closer than `closest` pixels to a square. */
export const framing = (box: Box, closest = 96): Camera => ({
  at: [(box.left + box.right) / 2, (box.top + box.bottom) / 2],
  scale: Math.min(closest, scaleToFit(box)),
});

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
