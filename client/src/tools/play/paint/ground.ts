/** What is washed over the ground, under the tokens: reach, Overwatch zones and areas. */
import { computed } from "@preact/signals";
import {
  animating,
  boxOf,
  colours,
  drawOpenings,
  outline,
  type Painter,
  type Square,
  wallsNear,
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
function covered(places: Square[], [width, height]: Square): Square[] {
  const squares = new Map<string, Square>();
  for (const [left, top] of places) {
    for (let x = left; x < left + width; x++) {
      for (let y = top; y < top + height; y++) squares.set(`${x},${y}`, [x, y]);
    }
  }
  return [...squares.values()];
}

function dots(squares: readonly Square[], count: number): Path2D {
  const path = new Path2D();
  for (const [x, y] of squares) {
    for (let dot = 0; dot < count; dot++) {
      const across = x + 0.5 + (dot - (count - 1) / 2) * 0.22;
      path.moveTo(across, y + 0.5);
      path.lineTo(across + 0.001, y + 0.5);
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
    for (const shift of difficult ? [0.2, 0.4, 0.6] : []) {
      hatching.moveTo(at[0] + shift, at[1] + 0.86);
      hatching.lineTo(at[0] + shift + 0.14, at[1] + 0.68);
    }
  }
  const rings = costs.map((cost) => ({
    far: cost > 1 || (cost === 1 && costs[0] === 0),
    ...outline(covered([start, ...within(cost)], body.span)),
  }));
  const places = nodes.map(({ at }) => ({ at, span: body.span }));
  const openings = wallsNear(view.value?.walls ?? [], boxOf(places, 0)).filter(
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
