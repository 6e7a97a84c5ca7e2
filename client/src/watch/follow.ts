import { effect, signal } from "@preact/signals";
import {
  asMuchAsFits,
  boxOf,
  camera,
  distance,
  type Footprint,
  framing,
  glideTo,
  isClear,
  playing,
  staged,
  steered,
  windowSize,
} from "../board";
import { openTab } from "../ui/slots";
import { inReplay } from "./replay/playback";

/** Whether the camera follows the action. Moving it by hand sets it free. */
export const following = signal(false);

/** Squares of ground kept around the action, and around anybody else. */
const [AROUND, BESIDE] = [2, 1];
/** The camera takes in as many creatures as it can at this many pixels to a square, or more. */
const FURTHEST = 32;

/** A camera that moved for every step would be tiring, so it waits until somebody nears an edge. */
function keepInView(bodies: Footprint[], always: boolean): void {
  const { at } = bodies[0] as Footprint;
  const others = Object.values(staged.peek()?.creatures ?? {})
    .toSorted((a, b) => distance(a.at, at) - distance(b.at, at))
    .map((each) => boxOf([each], BESIDE));
  const box = asMuchAsFits(boxOf(bodies, AROUND), others, FURTHEST);
  const { scale } = camera.peek();
  const wanted = framing(box, Math.max(FURTHEST, Math.min(...windowSize.peek()) / 13));
  const tooFar = scale < FURTHEST && scale < wanted.scale;
  if (always || tooFar || !isClear(box, -0.75 * BESIDE * scale)) glideTo(wanted);
}

function theAction(): Footprint[] {
  const { actor, target, path = [], squares = [] } = playing.value ?? {};
  const places = [...path, ...squares].map((at): Footprint => ({ at, span: [1, 1] }));
  return [actor, target, ...places].filter((body) => body != null);
}

function whoeverIsNext(): Footprint[] {
  const { creatures = {}, prompt, turn, side, round } = staged.value ?? {};
  const next = creatures[prompt?.actor ?? turn ?? ""];
  if (next) return [next];
  return round == null
    ? Object.values(creatures).filter((each) => each.side === (side ?? "party"))
    : [];
}

export function followTheAction(): void {
  steered.subscribe(() => {
    following.value = false;
  });
  let framedFor = "";
  effect(() => {
    // What is left of the window changes with each of these.
    const layout = String([following.value, windowSize.value, openTab.value, inReplay.value]);
    if (!following.value) {
      framedFor = layout;
      return;
    }
    const bodies = playing.value ? theAction() : whoeverIsNext();
    const idle = !playing.value && staged.value?.round == null;
    // After the page is laid out, and the board has taken its own first look at a new scene.
    const frame = requestAnimationFrame(() => {
      const afresh = layout !== framedFor;
      if (!bodies.length || (idle && !afresh)) return;
      framedFor = layout;
      keepInView(bodies, afresh);
    });
    return () => cancelAnimationFrame(frame);
  });
}
