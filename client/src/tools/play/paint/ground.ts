/** What is washed over the ground, under the tokens: reach, Overwatch zones and areas. */
import { computed } from "@preact/signals";
import {
  animating,
  boxOf,
  colours,
  drawOpenings,
  grid,
  middleOf,
  outline,
  type Painter,
  type Square,
  wallsNear,
  wallsOf,
} from "../../../board";
import { view } from "../../../connection";
import { actor, creature, movesByTurn } from "../actor";
import { legs } from "../choices";
import { setZones, wordedZone } from "../overwatch";
import { plan } from "../plan";
import { aim, reach } from "../preview";
import { edged, wash } from "./shapes";

const NEAR = "#6fd6ff";
const WATCHED = "#c9a2ff";
/** Nearest first. Each has as many dots as its place here, for those who cannot tell the colours. */
const SCATTER = { yellow: "#ffe14d", orange: "#ff9a2e", red: "#ff4538" };

/** Every square that the footprint would cover, standing on each of the places. */
function covered(places: Square[], span: Square): Square[] {
  const squares = places.flatMap((at) => grid.value.cells({ at, span }));
  return [...new Map(squares.map((square) => [String(square), square])).values()];
}

function dots(squares: readonly Square[], count: number): Path2D {
  const path = new Path2D();
  for (const [x, y] of squares.map(middleOf)) {
    for (let dot = 0; dot < count; dot++) {
      const across = x + (dot - (count - 1) / 2) * 0.22;
      path.moveTo(across, y);
      path.lineTo(across + 0.001, y);
    }
  }
  return path;
}

const bands = computed(() => {
  const body = creature(actor.value);
  const nodes = [...reach.value.values()];
  if (!body || !nodes.length || !movesByTurn.value || aim.value !== "path") return null;
  const start = legs.value.flat().at(-1) ?? body.at;
  const costs = [...new Set(nodes.map((node) => node.actions))].sort((a, b) => a - b);
  const within = (cost: number) => nodes.filter((node) => node.actions <= cost).map(({ at }) => at);
  const hatching = new Path2D();
  for (const { at, difficult } of nodes) {
    const [x, y] = middleOf(at);
    for (const shift of difficult ? [-0.3, -0.1, 0.1] : []) {
      hatching.moveTo(x + shift, y + 0.36);
      hatching.lineTo(x + shift + 0.14, y + 0.18);
    }
  }
  const rings = costs.map((cost) => ({
    far: cost > 1 || (cost === 1 && costs[0] === 0),
    ...outline(covered([start, ...within(cost)], body.span)),
  }));
  const places = nodes.map(({ at }) => ({ at, span: body.span }));
  const openings = wallsNear(wallsOf(view.value), boxOf(places, 0)).filter(
    ({ kind }) => kind !== "wall",
  );
  return { rings: rings.reverse(), hatching, openings };
});

const zones = computed(() => setZones.value.map(outline));
const worded = computed(() => outline(wordedZone.value));

/** A zone is drawn whatever tool is in hand. */
export const paintZones: Painter = (ctx, pixel) => {
  for (const zone of [...zones.value, worded.value]) {
    wash(ctx, zone.area, WATCHED, zone === worded.value ? 0.2 : 0.08);
    edged(ctx, pixel, zone.border, WATCHED, 2, 3);
  }
};

export const paintGround: Painter = (ctx, pixel) => {
  if (animating.value) return;
  for (const { far, area, border } of bands.value?.rings ?? []) {
    wash(ctx, area, NEAR, far ? 0.03 : 0.08);
    edged(ctx, pixel, border, far ? colours.accent : NEAR, far ? 1.5 : 2, far ? 5 : 0);
  }
  if (bands.value) {
    edged(ctx, pixel, bands.value.hatching, colours.warn, 1.5);
    // A ring runs along the walls, and would hide a door just when it can be reached.
    ctx.save();
    drawOpenings(ctx, bands.value.openings);
    ctx.restore();
  }
  const blast = plan.value?.area;
  if (!blast) return;
  for (const [index, [zone, colour]] of Object.entries(SCATTER).entries()) {
    const squares = blast.scatter?.[zone] ?? [];
    const { area, border } = outline(squares);
    wash(ctx, area, colour, 0.4);
    edged(ctx, pixel, border, colour, 1);
    edged(ctx, pixel, dots(squares, index + 1), colours.ink, 0.1 / pixel);
  }
  const { area, border } = outline(blast.squares);
  wash(ctx, area, colours.ink, 0.35);
  edged(ctx, pixel, border, colours.ink, 2.5);
};
