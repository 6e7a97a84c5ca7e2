import {
  circle,
  colours,
  distance,
  distanceToSegment,
  drawLabel,
  FEET,
  fill,
  fromPlane,
  inUnits,
  type Measures,
  measures,
  type Painter,
  type Point,
  polyline,
  stroke,
  templateOutline,
} from "../../board";
import { type Drawing, view } from "../../connection";

const ends = ({ points }: Drawing) =>
  ([points[0], points.at(-1)] as Point[]).map(fromPlane) as [Point, Point];

/** The line that is drawn for a mark, and that an eraser has to touch. */
function lineOf(drawing: Drawing): Point[] {
  const { shape, points } = drawing;
  if (shape === "freehand" || shape === "label")
    return [points[0] as Point, ...points].map(fromPlane);
  const outline = templateOutline(shape, ...ends(drawing), measures.value);
  return [...outline, outline[0] as Point];
}

const pathsByMeasures = new WeakMap<Measures, WeakMap<Drawing, Path2D>>();

function pathOf(drawing: Drawing): Path2D {
  const paths = pathsByMeasures.get(measures.value) ?? new WeakMap<Drawing, Path2D>();
  pathsByMeasures.set(measures.value, paths);
  const path = paths.get(drawing) ?? polyline(lineOf(drawing));
  paths.set(drawing, path);
  return path;
}

export function drawMark(ctx: CanvasRenderingContext2D, pixel: number, drawing: Drawing): void {
  const { shape, colour, text } = drawing;
  const [from, to] = ends(drawing);
  if (shape === "label") {
    drawLabel(ctx, pixel, text, from, { colour, size: 15 });
    return;
  }
  const [path, width] = [pathOf(drawing), shape === "freehand" ? 4 : 2];
  ctx.lineCap = ctx.lineJoin = "round";
  if (shape !== "freehand") fill(ctx, path, `${colour}33`);
  stroke(ctx, path, `${colours.night}80`, (width + 2) * pixel);
  stroke(ctx, path, colour, width * pixel);
  if (shape === "freehand") return;
  fill(ctx, circle(from, 4 * pixel), colour);
  const size = `${inUnits(Math.round(distance(from, to) * FEET))} ${shape}`;
  drawLabel(ctx, pixel, text ? `${text} · ${size}` : size, to, { size: 12 });
}

export const paintMarks: Painter = (ctx, pixel) => {
  for (const { drawing } of Object.values(view.value?.marks ?? {})) drawMark(ctx, pixel, drawing);
};

/** Whether a sweep from one point to another passes within `reach` of a mark. */
export function touches(drawing: Drawing, from: Point, to: Point, reach: number): boolean {
  const near = reach * (drawing.shape === "label" ? 1 + drawing.text.length / 4 : 1);
  const line = lineOf(drawing);
  return (
    [...drawing.points.map(fromPlane), ...line].some(
      (point) => distanceToSegment(point, from, to) < near,
    ) ||
    line.slice(1).some((point, index) => distanceToSegment(to, line[index] as Point, point) < near)
  );
}
