/** The strokes that previews are made of. Each has a dark edge, to show on any map. */
import {
  between,
  boxOf,
  type Context,
  centreOf,
  colours,
  distance,
  type Footprint,
  fill,
  type Point,
  polyline,
  type Square,
  sizeOf,
  stroke,
} from "../../../board";

export function edged(
  ctx: Context,
  pixel: number,
  path: Path2D,
  colour: string,
  width = 2,
  dash = 0,
) {
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.setLineDash(dash ? [dash * pixel, dash * pixel * 1.2] : []);
  stroke(ctx, path, "rgb(5 8 14 / 45%)", (width + 2) * pixel);
  stroke(ctx, path, colour, width * pixel);
}

export function wash(ctx: Context, path: Path2D, colour: string, alpha: number): void {
  ctx.globalAlpha = alpha;
  fill(ctx, path, colour);
  ctx.globalAlpha = 1;
}

export function ring(body: Footprint, margin = 0): Path2D {
  const [path, { left, top, right, bottom }] = [new Path2D(), boxOf([body], margin)];
  const [width, height] = [right - left, bottom - top];
  path.roundRect(left, top, width, height, Math.min(width, height) / 2);
  return path;
}

/** A line from the rim of one footprint through places, as its middle would travel. */
export function route(body: Footprint, places: readonly Square[]): Point[] {
  const points = [body, ...places.map((at) => ({ at, span: body.span }))].map(centreOf);
  const [start, next] = points;
  if (start && next) points[0] = towards(start, next, Math.min(...sizeOf(body)) / 2);
  return points;
}

export function towards(from: Point, to: Point, length: number): Point {
  return between(from, to, Math.min(1, length / (distance(from, to) || 1)));
}

export function arrow(ctx: Context, pixel: number, points: readonly Point[], colour: string): void {
  const [from, tip] = points.slice(-2);
  if (!from || !tip) return;
  const path = polyline(points);
  const angle = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  for (const turn of [-0.6, 0.6]) {
    path.moveTo(...tip);
    path.lineTo(tip[0] + 0.24 * Math.cos(angle + turn), tip[1] + 0.24 * Math.sin(angle + turn));
  }
  edged(ctx, pixel, path, colour, 4);
}

export function ghost(ctx: Context, pixel: number, body: Footprint, colour: string): void {
  const shape = ring(body, -0.07);
  wash(ctx, shape, colour === colours.danger ? colour : colours.night, 0.3);
  edged(ctx, pixel, shape, colour, 2, 5);
}
