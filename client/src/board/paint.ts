import { camera, onScreen, origin, windowSize } from "./camera";
import { type Context, pixelRatio, polyline, resize, stroke } from "./drawing/canvas";
import { colours } from "./drawing/colours";
import { invalidate, type Layer, overlays } from "./frames";
import { between, type Point, type Square } from "./geometry";
import { grid } from "./grid";
import { drawScenery } from "./ground/scenery";
import { gridCursor } from "./input/keyboard";
import { activeTool } from "./input/tool";
import { drawFlourishes, staged } from "./motion/stage";
import { drawNames, drawTokens } from "./tokens/tokens";

const ZOOM_REST_MS = 90;

let [sharp, latest] = [0, 0];
let resting: number | undefined;

/** During a zoom the last picture is stretched, until the zoom rests or has gone too far for that. */
function sharpness(density: number): number {
  if (density !== latest) {
    latest = density;
    clearTimeout(resting);
    resting = window.setTimeout(() => {
      if (sharp !== latest) invalidate();
      sharp = latest;
    }, ZOOM_REST_MS);
  }
  if (density < sharp * 0.75 || density > sharp * 2) sharp = density;
  return sharp;
}

function drawLayer(ctx: Context, layer: Layer, pixel: number): void {
  const tool = activeTool.value;
  const painters = overlays.value.filter((each) => each.layer === layer).map(({ paint }) => paint);
  for (const paint of [
    ...painters,
    (layer === "under" ? tool?.drawUnder : tool?.draw)?.bind(tool),
  ]) {
    ctx.save();
    paint?.(ctx, pixel);
    ctx.restore();
  }
}

function drawCursor(ctx: Context, cell: Square, pixel: number): void {
  const corners = new Path2D();
  grid.value.corners(cell).forEach((corner, index, all) => {
    const toward = (way: number) =>
      between(corner, all.at((index + way) % all.length) as Point, 0.3);
    corners.addPath(polyline([toward(-1), corner, toward(1)]));
  });
  ctx.lineCap = "round";
  stroke(ctx, corners, colours.night, 6 * pixel);
  stroke(ctx, corners, "#fff", 3 * pixel);
}

export function paintBoard(ctx: Context): void {
  const [ratio, { scale }, view] = [pixelRatio(), camera.value, staged.value];
  const inDevice = ([x, y]: Point): Point => [Math.round(x * ratio), Math.round(y * ratio)];
  resize(ctx, ...inDevice(windowSize.value));
  ctx.resetTransform();
  const [density, corner, pixel] = [scale * ratio, inDevice(origin.value), 1 / scale];
  if (!view?.scene || sharpness(density) !== density) {
    ctx.fillStyle = colours.night;
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  }
  if (!view?.scene || view.stage?.still) return;
  drawScenery(ctx, view, view.scene, { origin: corner, screen: onScreen.value, density, sharp });
  ctx.save();
  ctx.setTransform(density, 0, 0, density, ...corner);
  drawLayer(ctx, "under", pixel);
  drawTokens(ctx, view, onScreen.value, pixel, sharp);
  drawLayer(ctx, "over", pixel);
  drawNames(ctx, view, pixel);
  drawFlourishes(ctx, pixel);
  if (gridCursor.value) drawCursor(ctx, gridCursor.value, pixel);
  ctx.restore();
}
