import type { SceneView, View } from "../../connection";
import { type Context, fill, offscreen, pixelRatio, polyline, stroke } from "../drawing/canvas";
import { boxAround, overlap, type Point } from "../geometry";
import { fromPlane } from "../grid";
import type { Patch } from "../ground/backdrop";
import { type Glow, inViewOf, lookouts, placedGlows } from "./lights";
import { maskStencil, visibleStencils } from "./stencils";

const REMEMBERED = "#666e88";
const REMEMBERED_AT_NIGHT = "#3f465e";
/** No square in sight is darker than this, though its light may be one that the side cannot see. */
const DIMMEST_IN_SIGHT = "#7c7c80";
/** The GM has to work in a dark scene, so sees it as dusk. */
const DUSK = "#7c84a4";
const VEIL = "#141c3a73";
const COVERED = "#3a126066";
/** Sight reaches this far into a wall, in squares, so that the wall's own art is lit. */
const INTO_WALLS = 0.15;
const PADDING = 8;

export const exploredStencil = maskStencil();
const partyStencil = maskStencil();
const coveredStencil = maskStencil();
const [light, scratch] = [offscreen(), offscreen()];

/** Shade is worked out at a fraction of the screen's sharpness: quicker, and its edges are soft. */
const coarseness = () => (pixelRatio() > 1.4 ? 4 : 2);

function begin(ctx: Context, patch: Patch, colour?: string): void {
  const coarse = coarseness();
  // Sizing a canvas also clears it and its state.
  ctx.canvas.width = (patch.width + 2 * PADDING) / coarse;
  ctx.canvas.height = (patch.height + 2 * PADDING) / coarse;
  if (colour) flood(ctx, colour, "source-over");
  const density = patch.density / coarse;
  ctx.setTransform(
    density,
    0,
    0,
    density,
    (PADDING - patch.x) / coarse,
    (PADDING - patch.y) / coarse,
  );
  // Round joins on a few hundred corners are what would make a pan drop frames.
  ctx.lineJoin = "bevel";
}

function flood(ctx: Context, source: string | Context, how: GlobalCompositeOperation): void {
  ctx.save();
  ctx.resetTransform();
  ctx.globalCompositeOperation = how;
  if (typeof source === "string") {
    ctx.fillStyle = source;
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  } else ctx.drawImage(source.canvas, 0, 0);
  ctx.restore();
}

function cut(
  ctx: Context,
  stencil: Context,
  size: Point,
  how: "destination-in" | "destination-out",
): void {
  ctx.globalCompositeOperation = how;
  ctx.drawImage(stencil.canvas, 0, 0, ...fromPlane(size));
}

function shine(view: View, { at, reach, colour, rim }: Glow): void {
  const edge = reach + 0.5;
  const glow = light.createRadialGradient(...at, 0, ...at, edge);
  glow.addColorStop(0, colour);
  glow.addColorStop(0.45, `${colour}e6`);
  glow.addColorStop(0.85, `${colour}73`);
  glow.addColorStop(1, rim ? `${colour}59` : `${colour}00`);
  light.save();
  if (rim) light.clip(polyline(rim, true));
  light.globalCompositeOperation = "screen";
  // A rim already stops at any low wall that its bearer is not above.
  fill(light, inViewOf(view, at, edge, !!rim), glow);
  light.restore();
}

function keepWhatIsInSight(
  view: View,
  { size, dark, grid }: SceneView,
  visible: string,
  patch: Patch,
): void {
  const eyes = view.fog?.mode === "sight" ? lookouts(view).eyes : null;
  const { exact, grown } = visibleStencils(visible, grid, ...size);
  if (dark) {
    begin(scratch, patch, DIMMEST_IN_SIGHT);
    cut(scratch, exact, size, "destination-in");
    flood(light, scratch, "lighten");
  }
  begin(scratch, patch, eyes ? undefined : "#fff");
  for (const { at, high } of eyes ?? []) {
    const seen = inViewOf(view, at, Math.hypot(...size), high);
    fill(scratch, seen, "#fff");
    stroke(scratch, seen, "#fff", 2 * INTO_WALLS);
  }
  cut(scratch, eyes || dark ? grown : exact, size, "destination-in");
  flood(light, scratch, "destination-in");
  flood(light, dark ? REMEMBERED_AT_NIGHT : REMEMBERED, "destination-over");
}

function veilForGm({ gm }: View, { size }: SceneView, patch: Patch): void {
  if (gm?.party_explored) {
    begin(scratch, patch, VEIL);
    cut(scratch, partyStencil(gm.party_explored, size).ctx, size, "destination-out");
    flood(light, scratch, "source-over");
  }
  if (gm && Object.keys(gm.covered).length) {
    begin(scratch, patch, COVERED);
    cut(scratch, coveredStencil(gm.covered, size).ctx, size, "destination-in");
    flood(light, scratch, "source-over");
  }
}

/** Multiplies the ground by the light on it: full in sight, dim in memory, none where unexplored. */
export function drawShade(ctx: Context, view: View, scene: SceneView, patch: Patch): void {
  const { explored, visible } = view.fog ?? {};
  if (!scene.dark && !explored && !visible && !view.gm?.party_explored) return;
  begin(light, patch, scene.dark ? (view.side === null ? DUSK : REMEMBERED_AT_NIGHT) : "#fff");
  if (scene.dark)
    for (const glow of [...placedGlows(view), ...lookouts(view).glows])
      if (overlap(boxAround(glow.at, glow.at, glow.reach + 1), patch.box)) shine(view, glow);
  if (visible) keepWhatIsInSight(view, scene, visible, patch);
  if (explored) {
    cut(light, exploredStencil(explored, scene.size).ctx, scene.size, "destination-in");
    flood(light, "#000", "destination-over");
  }
  veilForGm(view, scene, patch);

  const { x, y, width, height, density } = patch;
  ctx.save();
  ctx.scale(1 / density, 1 / density);
  ctx.globalCompositeOperation = "multiply";
  ctx.drawImage(light.canvas, x - PADDING, y - PADDING, width + 2 * PADDING, height + 2 * PADDING);
  ctx.restore();
}
