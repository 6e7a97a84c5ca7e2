import { signal } from "@preact/signals";
import type { SceneView, View } from "../../connection";
import { type Context, pixelRatio } from "../drawing/canvas";
import { lookouts } from "../fog/lights";
import { drawMist } from "../fog/mist";
import { drawShade, exploredStencil } from "../fog/shade";
import { invalidate } from "../frames";
import type { Box, Point } from "../geometry";
import { fromPlane, GRIDS, wallsOf } from "../grid";
import { alike } from "../memoise";
import { walkingFor } from "../motion/stage";
import { Backdrop, type Patch } from "./backdrop";
import { drawFloor, drawGrid } from "./floor";
import { drawHeights } from "./heights";
import { drawTerrain } from "./terrain";
import { Tiles } from "./tiles";
import { drawOpenings, drawWalls, showWalls, wallsNear } from "./walls";

/** The server is still cutting this scene's picture into tiles. */
export const pictureAwaited = signal(false);
/** Leaves out the grid and the shade, so that the picture's own lines can be seen. */
export const barePicture = signal(false);

/** A picture whose mean brightness, out of 255, is under this is a dark one. */
const DIM = 110;
const MOST_GAIN = 2.2;

let shown: { view: View; scene: SceneView; source: string; inputs: unknown[] } | null = null;
let tiles: Tiles | null = null;

// The fog lifts for as long as the walk that lifts it.
const backdrop = new Backdrop(paintGround, walkingFor);

function paintGround(ctx: Context, patch: Patch): void {
  const { left, top, right, bottom } = patch.box;
  ctx.fillStyle = "#000";
  ctx.fillRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
  if (shown) paintPatch(ctx, patch, shown.view, shown.scene);
}

/** The GM has to work on a picture that is dark already, so it is brightened before dusk falls. */
function brighten(ctx: Context, { left, top, right, bottom }: Box, brightness: number): void {
  if (brightness >= DIM) return;
  const gain = Math.min(MOST_GAIN, DIM / brightness);
  ctx.save();
  ctx.globalCompositeOperation = "color-dodge";
  ctx.fillStyle = `hsl(0 0% ${100 - 100 / gain}%)`;
  ctx.fillRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
  ctx.restore();
}

function paintPatch(ctx: Context, patch: Patch, view: View, scene: SceneView): void {
  const { box, density } = patch;
  const pixel = pixelRatio() / density;
  const walls = wallsNear(wallsOf(view), box);
  const [width, height] = fromPlane(scene.size);
  const lined = scene.grid_lines && scene.grid !== "none" ? GRIDS[scene.grid] : null;
  const pictured = tiles !== null && !pictureAwaited.peek();
  ctx.save();
  ctx.beginPath();
  ctx.rect(0, 0, Math.floor(width * density) / density, Math.floor(height * density) / density);
  ctx.clip();
  if (pictured) {
    tiles?.draw(ctx, box, density);
    if (tiles && scene.dark && view.gm && view.side === null) brighten(ctx, box, tiles.brightness);
    if (lined && !barePicture.peek()) drawGrid(ctx, box, density, lined);
  } else drawFloor(ctx, box, density, lined);
  drawTerrain(ctx, view.terrain, box, pictured && !showWalls.peek());
  if (!barePicture.peek()) drawHeights(ctx, view, box, pixel, showWalls.peek());
  drawWalls(ctx, walls, pictured ? "faint" : "masonry", pixel);
  if (!barePicture.peek()) drawShade(ctx, view, scene, patch);
  ctx.restore();
  drawMist(ctx, patch);
  if (showWalls.peek()) drawWalls(ctx, walls, "bold", pixel);
  drawOpenings(ctx, walls);
}

function tileArrived(box: Box): void {
  backdrop.repaint(box);
  invalidate();
}

function follow(view: View, scene: SceneView): void {
  const source = JSON.stringify([scene.key, scene.picture, scene.grid, view.side]);
  if (source !== shown?.source) {
    tiles?.close();
    tiles =
      scene.picture &&
      new Tiles(
        scene.picture,
        GRIDS[scene.grid],
        tileArrived,
        (yet) => (pictureAwaited.value = yet),
      );
  }
  const { walls, terrain, lights, fog, gm } = view;
  const { key } = lookouts(view);
  const inputs = [
    source,
    scene,
    walls,
    terrain,
    view.heights,
    view.options,
    lights,
    scene.dark && view.things,
    scene.dark && view.zones,
    fog,
    gm?.party_explored,
    gm?.covered,
    key,
    showWalls.value,
    barePicture.value,
    pictureAwaited.value,
  ];
  if (!shown || !alike(inputs, shown.inputs)) backdrop.repaint("fade");
  shown = { view, scene, source, inputs };
}

/** Draws the map with its fog. `sharp` is the density to paint at while a zoom is under way. */
export function drawScenery(
  ctx: Context,
  view: View,
  scene: SceneView,
  {
    origin,
    screen,
    density,
    sharp,
  }: { origin: Point; screen: Box; density: number; sharp: number },
): void {
  follow(view, scene);
  const explored = view.fog?.explored;
  if (density === sharp)
    tiles?.want(screen, density, explored ? exploredStencil(explored, scene.size).cells : null);
  backdrop.draw(ctx, origin, density, sharp);
}
