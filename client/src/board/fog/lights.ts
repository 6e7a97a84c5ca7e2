import type { View } from "../../connection";
import { polyline } from "../canvas";
import { centreOf, FEET, type Point } from "../geometry";
import { terrainSquares } from "../ground/terrain";
import { edgesOf } from "../outline";
import { remember } from "../remember";
import { sightOutline } from "./sight";

export type Glow = { at: Point; reach: number; colour: string };

const TORCH = "#ffd9a0";
const DARKVISION = "#9aa6bd";
/** More eyes than this see so much between them that whole squares are fine enough. */
const MOST_EYES = 48;
/** A torch and darkvision reach a square of ground; this much further, a circle takes in most of it. */
const SQUARE_TO_ROUND = 1.2;
const OUTLINES_KEPT = 1000;

const outlinesAmong = remember((walls: View["walls"], terrain: View["terrain"]) => ({
  known: new Map<string, Path2D>(),
  blockers: [
    ...walls.filter(({ kind, state }) => kind !== "window" && state !== "open"),
    ...edgesOf(terrainSquares(terrain)["#"] ?? []),
  ],
}));

/** What the known walls leave in view of a point. */
export function inViewOf(view: View, at: Point, reach: number): Path2D {
  const { known, blockers } = outlinesAmong(view.walls, view.terrain);
  const key = `${at} ${reach}`;
  if (known.size > OUTLINES_KEPT) known.clear();
  if (!known.has(key)) known.set(key, polyline(sightOutline(at, blockers, reach), true));
  return known.get(key) as Path2D;
}

/** The eyes and the carried lights on the board; `key` changes only when one of them does. */
export const lookouts = remember(
  (creatures: View["creatures"], side: View["side"], dark: boolean) => {
    const eyes: Point[] = [];
    const glows: Glow[] = [];
    for (const creature of Object.values(creatures)) {
      const { at, span, torch, sheet } = creature;
      if (dark && torch)
        glows.push({
          at: centreOf(creature),
          reach: (torch / FEET) * SQUARE_TO_ROUND,
          colour: TORCH,
        });
      if (creature.side !== side || creature.wounds === "dead") continue;
      if (dark && sheet?.darkvision)
        glows.push({
          at: centreOf(creature),
          reach: (sheet.darkvision / FEET) * SQUARE_TO_ROUND + span[0] / 2,
          colour: DARKVISION,
        });
      for (const dx of new Set([0.5, span[0] - 0.5]))
        for (const dy of new Set([0.5, span[1] - 0.5])) eyes.push([at[0] + dx, at[1] + dy]);
    }
    const few = eyes.length <= MOST_EYES ? eyes : null;
    return { eyes: few, glows, key: JSON.stringify([few, glows]) };
  },
);

export const placedGlows = (view: View): Glow[] =>
  Object.values(view.lights).map(({ at, feet, colour }) => ({ at, reach: feet / FEET, colour }));
