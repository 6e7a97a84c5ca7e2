import { signal } from "@preact/signals";
import type { SceneView, View } from "../../connection";
import { type Context, pixelRatio } from "../drawing/canvas";
import { lookouts } from "../fog/lights";
import { drawMist } from "../fog/mist";
import { drawShade, exploredStencil } from "../fog/shade";
import { invalidate } from "../frames";
import type { Box, Point } from "../geometry";
import { alike } from "../memoise";
import { Backdrop, type Patch } from "./backdrop";
import { drawFloor, drawGrid } from "./floor";
import { drawTerrain } from "./terrain";
import { Tiles } from "./tiles";
import { drawOpenings, drawWalls, showWalls, wallsNear } from "./walls";

/** The server is still cutting this scene's picture into tiles. */
export const pictureAwaited = signal(false);
/** Leaves out the grid and the shade, so that the picture's own lines can be seen. */
export const barePicture = signal(false);

let shown: { view: View; scene: SceneView; source: string; inputs: unknown[] } | null = null;
let tiles: Tiles | null = null;

const backdrop = new Backdrop((ctx, patch) => {
  const { left, top, right, bottom } = patch.box;
  ctx.fillStyle = "#000";
  ctx.fillRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
  if (shown) paintPatch(ctx, patch, shown.view, shown.scene);
});

function paintPatch(ctx: Context, patch: Patch, view: View, scene: SceneView): void {
  const { box, density } = patch;
  const pixel = pixelRatio() / density;
  const walls = wallsNear(view.walls, box);
  const pictured = tiles !== null && !pictureAwaited.peek();
  ctx.save();
  ctx.beginPath();
  ctx.rect(
    0,
    0,
    Math.floor(scene.size[0] * density) / density,
    Math.floor(scene.size[1] * density) / density,
  );
  ctx.clip();
  if (pictured) {
    tiles?.draw(ctx, box, density);
    if (!barePicture.peek()) drawGrid(ctx, box, density);
  } else drawFloor(ctx, box, density);
  drawTerrain(ctx, view.terrain, box, pictured && !showWalls.peek());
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
  const source = JSON.stringify([scene.key, scene.picture, view.side]);
  if (source !== shown?.source) {
    tiles?.close();
    tiles =
      scene.picture && new Tiles(scene.picture, tileArrived, (yet) => (pictureAwaited.value = yet));
  }
  const { walls, terrain, lights, fog, gm } = view;
  const { key } = lookouts(view);
  const inputs = [
    source,
    scene,
    walls,
    terrain,
    lights,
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
