import { effect, untracked } from "@preact/signals";
import { type View, view, you } from "../connection";
import {
  asMuchAsFits,
  boardSize,
  type Camera,
  camera,
  framing,
  glideTo,
  jumpTo,
  steered,
  windowSize,
} from "./camera";
import { exploredStencil } from "./fog/shade";
import { type Box, boxAround, distance } from "./geometry";
import { boxOf, fromPlane } from "./grid";

/** Squares smaller than this, in pixels, are too small for a finger. */
const SMALLEST_TO_PLAY = 36;

/** The part of the map that the viewer knows, or null if that is none of it. */
function knownPart({ scene, fog }: View): Box | null {
  if (!scene) return null;
  if (!fog?.explored) return boxAround([0, 0], boardSize());
  const box = exploredStencil(fog.explored, scene.size).cells.bounds();
  return box && boxAround(fromPlane([box.left, box.top]), fromPlane([box.right, box.bottom]));
}

export function fitBoard(): void {
  const shown = view.peek();
  if (shown?.scene) glideTo(framing(knownPart(shown) ?? boxAround([0, 0], boardSize())));
}

/** The GM starts with the whole map; anybody else, close enough to play, around their creature. */
function firstLook(shown: View, known: Box): Camera {
  const whole = framing(known, 72);
  if (shown.gm || whole.scale >= SMALLEST_TO_PLAY) return whole;
  const creatures = Object.values(shown.creatures);
  const own =
    creatures.find(({ owner }) => owner === you.peek()?.seat) ??
    creatures.find(({ side }) => side === (shown.side ?? "party"));
  if (!own) return whole;
  const others = creatures
    .toSorted((a, b) => distance(a.at, own.at) - distance(b.at, own.at))
    .map((each) => boxOf([each], 0.5));
  return framing(asMuchAsFits(boxOf([own], 1), others, SMALLEST_TO_PLAY), SMALLEST_TO_PLAY);
}

/** Points the camera at each scene as it comes on screen. Returns the way to stop. */
export function greetScenes(): () => void {
  const left = new Map<string, Camera>();
  let key: string | undefined;
  /** Until something is known of a scene, or the viewer steers, the camera is not yet placed. */
  let unplacedAt: number | null = null;
  return effect(() => {
    const shown = view.value;
    const scene = shown?.scene;
    if (!scene || !windowSize.value[0]) return;
    untracked(() => {
      const here = `${scene.key} ${boardSize()}`;
      if (here !== key) {
        if (key && unplacedAt === null) left.set(key, camera.value);
        key = here;
        unplacedAt = left.has(here) ? null : steered.value;
        jumpTo(left.get(here) ?? framing(boxAround([0, 0], boardSize())));
      }
      const known = unplacedAt === steered.value && knownPart(shown);
      if (known) jumpTo(firstLook(shown, known));
      if (known !== null) unplacedAt = null;
    });
  });
}
