/** The strokes that previews are made of. Each has a dark edge, to show on any map. */
import { centreOf, colours, type Footprint, type Point, type Square } from "../../board";

type Context = CanvasRenderingContext2D;

export interface Region {
  inside: Path2D;
  edge: Path2D;
}

export function region(squares: readonly Square[]): Region {
  const [inside, edge] = [new Path2D(), new Path2D()];
  const held = new Set(squares.map(String));
  const side = (x: number, y: number, dx: number, dy: number) => {
    edge.moveTo(x, y);
    edge.lineTo(x + dx, y + dy);
  };
  for (const [x, y] of squares) {
    inside.rect(x, y, 1, 1);
    if (!held.has(`${x},${y - 1}`)) side(x, y, 1, 0);
    if (!held.has(`${x},${y + 1}`)) side(x, y + 1, 1, 0);
    if (!held.has(`${x - 1},${y}`)) side(x, y, 0, 1);
    if (!held.has(`${x + 1},${y}`)) side(x + 1, y, 0, 1);
  }
  return { inside, edge };
}

export function stroke(
  ctx: Context,
  pixel: number,
  path: Path2D,
  colour: string,
  width = 2,
  dash = 0,
) {
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.setLineDash(dash ? [dash * pixel, dash * pixel * 1.2] : []);
  ctx.strokeStyle = "rgb(5 8 14 / 45%)";
  ctx.lineWidth = (width + 2) * pixel;
  ctx.stroke(path);
  ctx.strokeStyle = colour;
  ctx.lineWidth = width * pixel;
  ctx.stroke(path);
}

export function wash(ctx: Context, path: Path2D, colour: string, alpha: number): void {
  ctx.globalAlpha = alpha;
  ctx.fillStyle = colour;
  ctx.fill(path);
  ctx.globalAlpha = 1;
}

export function line(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  return path;
}

export function dots(points: readonly Point[], radius: number): Path2D {
  const path = new Path2D();
  for (const [x, y] of points)
    path.roundRect(x - radius, y - radius, radius * 2, radius * 2, radius);
  return path;
}

export function outline({ at, span }: Footprint, margin = 0): Path2D {
  const path = new Path2D();
  const [width, height] = [span[0] + 2 * margin, span[1] + 2 * margin];
  path.roundRect(at[0] - margin, at[1] - margin, width, height, Math.min(width, height) / 2);
  return path;
}

/** A line from the rim of one footprint through places, as its middle would travel. */
export function route(body: Footprint, places: readonly Square[]): Point[] {
  const points = [body.at, ...places].map((at) => centreOf({ at, span: body.span }));
  const [start, next] = points;
  if (start && next) points[0] = towards(start, next, Math.min(...body.span) / 2);
  return points;
}

export function towards(from: Point, to: Point, length: number): Point {
  const part = Math.min(1, length / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1));
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}

export function arrow(ctx: Context, pixel: number, points: readonly Point[], colour: string): void {
  const [from, tip] = points.slice(-2);
  if (!from || !tip) return;
  const path = line(points);
  const angle = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  for (const turn of [-0.6, 0.6]) {
    path.moveTo(...tip);
    path.lineTo(tip[0] + 0.24 * Math.cos(angle + turn), tip[1] + 0.24 * Math.sin(angle + turn));
  }
  stroke(ctx, pixel, path, colour, 4);
}

export function ghost(ctx: Context, pixel: number, body: Footprint, colour: string): void {
  const shape = outline(body, -0.07);
  wash(ctx, shape, colour === colours.danger ? colour : colours.night, 0.3);
  stroke(ctx, pixel, shape, colour, 2, 5);
}
