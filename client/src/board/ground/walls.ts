import { signal } from "@preact/signals";
import type { WallView } from "../../connection";
import { type Context, circle, fill, stroke } from "../drawing/canvas";
import { colours, font } from "../drawing/colours";
import { segmentsPath } from "../drawing/outline";
import { type Box, between, distance } from "../geometry";

/** Draws every wall boldly, for editing. Otherwise a picture is trusted to show its own. */
export const showWalls = signal(false);

const INK = "#12141a";
const SECRET = "#c792ff";

export const wallsNear = (walls: readonly WallView[], { left, top, right, bottom }: Box) =>
  walls.filter(({ from, to }) => {
    // An open door swings out by as much as its width.
    const reach = 1 + Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
    return (
      from[0] > left - reach &&
      from[0] < right + reach &&
      from[1] > top - reach &&
      from[1] < bottom + reach
    );
  });

const pathOf = (walls: readonly WallView[], kind: WallView["kind"]) =>
  segmentsPath(walls.filter((wall) => wall.kind === kind));

export function drawWalls(
  ctx: Context,
  walls: readonly WallView[],
  style: "masonry" | "faint" | "bold",
  pixel: number,
): void {
  const path = pathOf(walls, "wall");
  // Round ends cost more than all the rest when a whole city is on screen, and cannot be seen.
  ctx.lineCap = pixel < 1 / 16 ? "round" : "butt";
  if (style === "masonry") {
    stroke(ctx, path, "#00000030", 0.42);
    stroke(ctx, path, INK, Math.max(0.22, 2 * pixel));
    stroke(ctx, path, "#cfc6b2", Math.max(0.13, pixel));
  } else if (style === "bold") {
    stroke(ctx, path, INK, 5 * pixel);
    stroke(ctx, path, colours.ink, 2.5 * pixel);
  } else {
    stroke(ctx, path, "#0b0d1259", 3.5 * pixel);
    stroke(ctx, path, "#f6efe04d", 1.25 * pixel);
  }
}

function drawPadlock(ctx: Context): void {
  fill(ctx, circle([0, 0], 0.19), INK);
  stroke(ctx, new Path2D("M-.055 0v-.06a.055 .055 0 0 1 .11 0v.06"), colours.accent, 0.03);
  fill(ctx, new Path2D("M-.095 -.025h.19v.14h-.19z"), colours.accent);
}

function drawSecretMark(ctx: Context): void {
  fill(ctx, circle([0, 0], 0.17), INK);
  ctx.scale(0.01, 0.01);
  Object.assign(ctx, {
    font: font(26, 800),
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: SECRET,
  });
  ctx.fillText("S", 0, 1);
}

function drawDoor(ctx: Context, door: WallView): void {
  const { from, to, state, secret } = door;
  const width = distance(from, to);
  const wood = secret ? SECRET : "#c98d45";
  ctx.save();
  ctx.translate(...from);
  ctx.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
  for (const x of [0, width]) fill(ctx, circle([x, 0], 0.09), INK);
  if (state === "open") {
    ctx.setLineDash([0.07, 0.09]);
    stroke(ctx, new Path2D(`M0 0H${width}`), `${wood}cc`, 0.035);
    ctx.setLineDash([]);
    ctx.rotate(-1.25);
  }
  const leaf = new Path2D();
  if (state === "open") leaf.roundRect(0, -0.05, Math.min(width, 1) * 0.7, 0.1, 0.03);
  else leaf.roundRect(0.04, -0.085, Math.max(0.02, width - 0.08), 0.17, 0.04);
  fill(ctx, leaf, wood);
  stroke(ctx, leaf, INK, 0.035);
  if (state !== "open") fill(ctx, circle([width / 2, 0], 0.04), INK);
  ctx.restore();

  const marks = [...(state === "locked" ? [drawPadlock] : []), ...(secret ? [drawSecretMark] : [])];
  marks.forEach((drawMark, index) => {
    ctx.save();
    ctx.translate(...between(from, to, (index + 1) / (marks.length + 1)));
    drawMark(ctx);
    ctx.restore();
  });
}

/** Doors, windows, curtains and low walls. They are drawn over the fog, since they lie on its very edge. */
export function drawOpenings(ctx: Context, walls: readonly WallView[]): void {
  const [windows, curtains] = [pathOf(walls, "window"), pathOf(walls, "curtain")];
  const low = pathOf(walls, "low");
  ctx.lineCap = "butt";
  stroke(ctx, low, INK, 0.16);
  ctx.setLineDash([0.2, 0.05]);
  stroke(ctx, low, "#d9c08a", 0.09);
  ctx.setLineDash([]);
  stroke(ctx, windows, INK, 0.17);
  stroke(ctx, windows, "#9fdcf5", 0.11);
  stroke(ctx, windows, "#2b5d78", 0.03);
  ctx.lineCap = "round";
  stroke(ctx, curtains, INK, 0.07);
  ctx.setLineDash([0.01, 0.13]);
  stroke(ctx, curtains, INK, 0.19);
  stroke(ctx, curtains, "#d4608a", 0.13);
  ctx.setLineDash([]);
  for (const wall of walls) if (wall.kind === "door") drawDoor(ctx, wall);
}
