import { effect, signal } from "@preact/signals";
import {
  type Box,
  type Footprint,
  framing,
  glideTo,
  isClear,
  playing,
  staged,
  steered,
  windowSize,
} from "../board";

/** Whether the camera follows the action. Moving it by hand sets it free. */
export const following = signal(false);

/** Squares of ground kept around the action. */
const AROUND = 2.5;
/** The camera takes in every creature if it can at this many pixels to a square, or more. */
const FURTHEST = 44;

function boxOf(bodies: Footprint[], margin: number): Box {
  const edge = (axis: 0 | 1, far: 0 | 1) =>
    bodies.map(({ at, span }) => at[axis] + far * span[axis]);
  return {
    left: Math.min(...edge(0, 0)) - margin,
    top: Math.min(...edge(1, 0)) - margin,
    right: Math.max(...edge(0, 1)) + margin,
    bottom: Math.max(...edge(1, 1)) + margin,
  };
}

/** A camera that moved for every step would be tiring, so it waits until the action nears an edge. */
function keepInView(bodies: Footprint[], always: boolean): void {
  if (!bodies.length) return;
  const closest = Math.max(FURTHEST, Math.min(...windowSize.value) / 13);
  if (!always && isClear(boxOf(bodies, 0), closest)) return;
  const everyone = [...bodies, ...Object.values(staged.value?.creatures ?? {})];
  const wide = framing(boxOf(everyone, AROUND), closest);
  glideTo(wide.scale >= FURTHEST ? wide : framing(boxOf(bodies, AROUND), closest));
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
  following.subscribe((on) => on && keepInView(whoeverIsNext(), true));
  effect(() => {
    if (!following.value) return;
    const bodies = playing.value ? theAction() : staged.value?.round == null ? [] : whoeverIsNext();
    // After the board has taken its own first look at a new scene.
    queueMicrotask(() => keepInView(bodies, false));
  });
}
