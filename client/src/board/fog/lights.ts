import type { CreatureView, View } from "../../connection";
import { polyline } from "../drawing/canvas";
import { edgesOf } from "../drawing/outline";
import { FEET, type Point } from "../geometry";
import { centreOf, fromPlane, type Grid, grid, middleOf, pinsOf, wallsOf } from "../grid";
import { terrainSquares } from "../ground/terrain";
import { seesOverLowWalls } from "../height";
import { memoise } from "../memoise";
import { thingsOf } from "../things/shape";
import { sightOutline } from "./sight";

/** A placed light is round. One with a `rim` stops there, and `reach` is to its furthest corner. */
export type Glow = { at: Point; reach: number; colour: string; rim?: Point[] };

const TORCH = "#ffd9a0";
const DARKVISION = "#9aa6bd";
/** More eyes than this see so much between them that whole squares are fine enough. */
const MOST_EYES = 48;
const OUTLINES_KEPT = 1000;

const outlinesAmong = memoise((walls: View["walls"], terrain: View["terrain"]) => {
  const tall = [
    ...walls.filter(({ kind, state }) => kind !== "window" && kind !== "low" && state !== "open"),
    ...edgesOf(terrainSquares(terrain)["#"] ?? []),
  ];
  const all = [...tall, ...walls.filter(({ kind }) => kind === "low")];
  return { known: new Map<string, Path2D>(), tall, all };
});

/** What the known walls leave in view of a point, which may be `high` enough to see over low ones. */
export function inViewOf(view: View, at: Point, reach: number, high: boolean): Path2D {
  const { known, tall, all } = outlinesAmong(wallsOf(view), view.terrain);
  const [key, blockers] = [`${at} ${reach} ${high}`, high ? tall : all];
  if (known.size > OUTLINES_KEPT) known.clear();
  if (!known.has(key)) known.set(key, polyline(sightOutline(at, blockers, reach), true));
  return known.get(key) as Path2D;
}

/** `outline` is the server's, from the bearer's middle. */
function carried(bearer: CreatureView, outline: Point[], colour: string): Glow {
  const [at, corners] = [centreOf({ at: bearer.at, span: bearer.span }), outline.map(fromPlane)];
  const reach = Math.max(...corners.map((corner) => Math.hypot(...corner)));
  return { at, reach, colour, rim: corners.map(([x, y]) => [at[0] + x, at[1] + y]) };
}

const lookoutsAmong = memoise(
  (
    creatures: View["creatures"],
    side: View["side"],
    outlines: View["glows"],
    shape: Grid,
    ..._ground: unknown[]
  ) => {
    const eyes: { at: Point; high: boolean }[] = [];
    const glows: Glow[] = [];
    for (const [id, creature] of Object.entries(creatures)) {
      const { torch, darkvision } = outlines[id] ?? {};
      if (torch) glows.push(carried(creature, torch, TORCH));
      if (darkvision) glows.push(carried(creature, darkvision, DARKVISION));
      if (creature.side !== side || creature.wounds === "dead") continue;
      const high = seesOverLowWalls(creature);
      eyes.push(...shape.eyes(creature).map((cell) => ({ at: middleOf(cell), high })));
    }
    const few = eyes.length <= MOST_EYES ? eyes : null;
    return { eyes: few, glows, key: JSON.stringify([few, glows]) };
  },
);

/** The eyes and the carried lights on the board; `key` changes only when one of them does. */
export const lookouts = ({ creatures, side, glows, heights, options }: View) =>
  lookoutsAmong(creatures, side, glows, grid.value, heights, options);

export const placedGlows = (view: View): Glow[] => [
  ...(view.zones ?? []).flatMap(({ light }) =>
    light ? { at: fromPlane(light.at), reach: light.feet / FEET, colour: TORCH } : [],
  ),
  ...pinsOf(view.lights).map(({ at, feet, colour }) => ({ at, reach: feet / FEET, colour })),
  ...thingsOf(view)
    .filter(({ light, hidden }) => light && !hidden)
    .map(({ at, light }) => ({ at, reach: light / FEET, colour: TORCH })),
];
