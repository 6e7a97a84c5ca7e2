import { effect, signal } from "@preact/signals";
import type { Painter } from "./input/tool";

/** `under` is over the ground and the fog but under the tokens. */
export type Layer = "under" | "over";

export const overlays = signal<readonly { paint: Painter; layer: Layer }[]>([]);
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let paintFrame: (() => void) | null = null;
let stopWatching: (() => void) | undefined;
let requested = false;

/** Draws something more on the board. Returns the way to stop. */
export function addOverlay(paint: Painter, layer: Layer = "over"): () => void {
  const overlay = { paint, layer };
  overlays.value = [...overlays.peek(), overlay];
  return () => {
    overlays.value = overlays.peek().filter((other) => other !== overlay);
  };
}

/** Asks for one more frame. Only state that is not in a signal needs this. */
export function invalidate(): void {
  if (requested) return;
  requested = true;
  requestAnimationFrame(frame);
}

/** Paints inside an effect, so that whatever was read asks for the next frame when it changes. */
function frame(): void {
  requested = false;
  stopWatching?.();
  let painted = false;
  stopWatching = effect(() => {
    if (painted) return invalidate();
    painted = true;
    paintFrame?.();
  });
}

export function paintWith(paint: (() => void) | null): void {
  paintFrame = paint;
  invalidate();
}
