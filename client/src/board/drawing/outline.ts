import type { Point, Square } from "../geometry";

export type Segment = { from: Point; to: Point };

const keyOf = (x: number, y: number) => y * 4096 + x;

/** The sides of these squares that no other of them shares. */
export function edgesOf(squares: readonly Square[]): Segment[] {
  const inside = new Set(squares.map(([x, y]) => keyOf(x, y)));
  const edges: Segment[] = [];
  for (const [x, y] of squares) {
    if (!inside.has(keyOf(x, y - 1))) edges.push({ from: [x, y], to: [x + 1, y] });
    if (!inside.has(keyOf(x, y + 1))) edges.push({ from: [x, y + 1], to: [x + 1, y + 1] });
    if (!inside.has(keyOf(x - 1, y))) edges.push({ from: [x, y], to: [x, y + 1] });
    if (!inside.has(keyOf(x + 1, y))) edges.push({ from: [x + 1, y], to: [x + 1, y + 1] });
  }
  return edges;
}

export function segmentsPath(segments: readonly Segment[]): Path2D {
  const path = new Path2D();
  for (const { from, to } of segments) {
    path.moveTo(...from);
    path.lineTo(...to);
  }
  return path;
}

/** A set of squares as one shape to fill, and the line around it. */
export function outline(squares: readonly Square[]): { area: Path2D; border: Path2D } {
  const area = new Path2D();
  for (const [x, y] of squares) area.rect(x, y, 1, 1);
  return { area, border: segmentsPath(edgesOf(squares)) };
}
