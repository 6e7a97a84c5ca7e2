/** The page's one way to the speakers. A browser opens it only in a gesture, and iOS shuts it at will. */
import { signal } from "@preact/signals";

export const GESTURES = ["pointerup", "touchend", "click", "keydown"];
export const running = signal(false);

let context: AudioContext | undefined;

function resume(): void {
  // iOS refuses during a call, and the next gesture tries again.
  if (context && context.state !== "running") context.resume().catch(() => {});
}

/** Made when first asked for, and asked to run if it does not. */
export function output(): AudioContext {
  if (!context) {
    const made = new AudioContext();
    made.onstatechange = () => {
      running.value = made.state === "running";
    };
    context = made;
  }
  resume();
  return context;
}

export function keepOutputOpen(): void {
  for (const type of GESTURES) addEventListener(type, output, true);
  for (const type of ["focus", "pageshow", "visibilitychange"]) addEventListener(type, resume);
}
