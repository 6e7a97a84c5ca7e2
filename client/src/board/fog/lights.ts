import type { CreatureView, View } from "../../connection";
import { polyline } from "../drawing/canvas";
import { edgesOf } from "../drawing/outline";
import { centreOf, FEET, type Point } from "../geometry";
import { terrainSquares } from "../ground/terrain";
import { memoise } from "../memoise";
import { sightOutline } from "./sight";

/** A placed light is round. One with a `rim` stops there, and `reach` is to its furthest corner. */
export type Glow = { at: Point; reach: number; colour: string; rim?: Point[] };
type Diagonals = View["options"]["diagonals"];

const TORCH = "#ffd9a0";
const DARKVISION = "#9aa6bd";
/** More eyes than this see so much between them that whole squares are fine enough. */
const MOST_EYES = 48;
const OUTLINES_KEPT = 1000;

const outlinesAmong = memoise((walls: View["walls"], terrain: View["terrain"]) => ({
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

/** A torch and darkvision count squares: they reach a square, or by 5/10/5 diagonals an octagon. */
function carried(bearer: CreatureView, feet: number, colour: string, diagonals: Diagonals): Glow {
  const [at, far] = [centreOf(bearer), Math.floor(feet / FEET)];
  const slant = diagonals === "alternating" ? Math.min(far, (2 * far + 1) / 3) : far;
  const [across, down] = [bearer.span[0] / 2, bearer.span[1] / 2];
  const quarter: Point[] = [
    [across + far, down + 1],
    [across + slant, down + slant],
    [across + 1, down + far],
  ];
  const half = [...quarter, ...quarter.map(([x, y]): Point => [-x, y]).reverse()];
  const rim = [1, -1].flatMap((way) =>
    half.map(([x, y]): Point => [at[0] + way * x, at[1] + way * y]),
  );
  return { at, reach: Math.hypot(across + far, down + far), colour, rim };
}

const lookoutsAmong = memoise(
  (creatures: View["creatures"], side: View["side"], dark: boolean, diagonals: Diagonals) => {
    const eyes: Point[] = [];
    const glows: Glow[] = [];
    for (const creature of Object.values(creatures)) {
      const { at, span, torch, sheet } = creature;
      if (dark && torch) glows.push(carried(creature, torch, TORCH, diagonals));
      if (creature.side !== side || creature.wounds === "dead") continue;
      if (dark && sheet?.darkvision)
        glows.push(carried(creature, sheet.darkvision, DARKVISION, diagonals));
      for (const dx of new Set([0.5, span[0] - 0.5]))
        for (const dy of new Set([0.5, span[1] - 0.5])) eyes.push([at[0] + dx, at[1] + dy]);
    }
    const few = eyes.length <= MOST_EYES ? eyes : null;
    return { eyes: few, glows, key: JSON.stringify([few, glows]) };
  },
);

/** The eyes and the carried lights on the board; `key` changes only when one of them does. */
export const lookouts = ({ creatures, side, scene, options }: View) =>
  lookoutsAmong(creatures, side, scene?.dark ?? false, options.diagonals ?? "equal");

export const placedGlows = (view: View): Glow[] =>
  Object.values(view.lights).map(({ at, feet, colour }) => ({ at, reach: feet / FEET, colour }));
