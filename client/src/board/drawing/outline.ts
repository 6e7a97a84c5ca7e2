import type { Point, Square } from "../geometry";
import { type Grid, grid } from "../grid";

export type Segment = { from: Point; to: Point };

const keyOf = (x: number, y: number) => y * 4096 + x;

/** The sides of these squares that no other of them shares. */
export function edgesOf(squares: readonly Square[]): Segment[] {
  const inside = new Set(squares.map(([x, y]) => keyOf(x, y)));
  const [edges, shape]: [Segment[], Grid] = [[], grid.value];
  for (const square of squares) {
    let corners: Point[] | undefined;
    shape.beyondSides(square).forEach(([x, y], side, { length }) => {
      if (inside.has(keyOf(x, y))) return;
      corners ??= shape.corners(square);
      const [a, b] = [corners[side] as Point, corners[(side + 1) % length] as Point];
      // Each runs east or south, so that the dashes of a straight border keep their rhythm.
      edges.push(a[0] + a[1] < b[0] + b[1] ? { from: a, to: b } : { from: b, to: a });
    });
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
  const shape = grid.value;
  for (const square of squares) {
    if (shape.square) area.rect(...square, 1, 1);
    // Filling closes each outline, where `closePath` would take longer with every cell.
    else
      for (const [index, corner] of shape.corners(square).entries())
        area[index ? "lineTo" : "moveTo"](...corner);
  }
  return { area, border: segmentsPath(edgesOf(squares)) };
}
