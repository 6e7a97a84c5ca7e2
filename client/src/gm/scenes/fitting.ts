/** Finding a picture's own grid from what the GM marks on it. Everything here is in pixels. */

import { boxAround, distance, type Point, TURN } from "../../board/geometry";
import { GRIDS, type GridKind } from "../../board/grid";
import { roundTo, squaresBetween } from "../plane";

export interface Grid {
  square: Point;
  offset: Point;
}

const axes = (value: (axis: 0 | 1) => number): Point => [value(0), value(1)];

/** The same lines, counted from the first one at or after the picture's corner. */
export function normalised({ square, offset }: Grid): Grid {
  const first = axes(
    (axis) => offset[axis] - Math.floor(offset[axis] / square[axis]) * square[axis],
  );
  return { square: roundTo(square, 0.001), offset: roundTo(first, 0.01) };
}

/** The grid that cuts the picture into so many squares across and down. */
export function gridOfCount(picture: Point, count: Point): Grid {
  return normalised({ square: axes((axis) => picture[axis] / count[axis]), offset: [0, 0] });
}

/** The grid of a box drawn round `count` by `count` squares. */
export function gridOfBox(a: Point, b: Point, count: number): Grid {
  const { left, top, right, bottom } = boxAround(a, b);
  const [across, down] = [(right - left) / count, (bottom - top) / count];
  // A hand is less exact than a map is square, so sides that nearly agree are taken to agree.
  const mean = (across + down) / 2;
  const square: Point = Math.abs(across - down) < mean * 0.05 ? [mean, mean] : [across, down];
  return normalised({ square, offset: [left, top] });
}

/** Stretches the grid about the corner `anchor` until its nearest corner lies on `far`. */
export function stretched({ square }: Grid, anchor: Point, far: Point): Grid {
  const sides = axes((axis) => {
    const span = Math.abs(far[axis] - anchor[axis]);
    const count = Math.round(span / square[axis]);
    return count < 3 ? square[axis] : span / count;
  });
  return normalised({ square: sides, offset: anchor });
}

/**
 * Most maps are a whole number of squares each way. If such a grid has lines within `slack` of
 * both marked corners, it is a better answer than the marks themselves.
 */
export function wholeGrid(picture: Point, rough: Grid, marks: Point[], slack: number): Grid | null {
  const guess = Math.round(picture[0] / rough.square[0]);
  for (const across of [guess, guess - 1, guess + 1]) {
    const side = picture[0] / across;
    const down = Math.round(picture[1] / side);
    const astray = (value: number) => Math.abs(value - Math.round(value / side) * side);
    const fits = marks.flat().every((value) => astray(value) <= slack);
    if (down > 0 && fits && astray(picture[1]) <= 1) return gridOfCount(picture, [across, down]);
  }
  return null;
}

/** The same lines, but starting outside the picture where that saves a useful part of a square. */
export function withEdges({ square, offset }: Grid): Grid {
  const saves = (axis: 0 | 1) => offset[axis] > square[axis] / 4;
  return { square, offset: axes((axis) => offset[axis] - (saves(axis) ? square[axis] : 0)) };
}

/** The hexes of this size that have a centre at `anchor`, and start at the picture's corner. */
export function hexesThrough(kind: GridKind, square: Point, anchor: Point): Grid {
  const { toPlane } = GRIDS[kind];
  const [x, y] = axes((axis) => Math.floor(anchor[axis] / square[axis]));
  const starts = squaresBetween([x - 1, y - 1], [x + 2, y + 2]).map((cell) => {
    const centre = toPlane(GRIDS[kind].centre(cell));
    return axes((axis) => anchor[axis] / square[axis] - centre[axis]);
  });
  // Of the cells that it could be, the first that leaves out no more than a sliver of the picture.
  const start = starts.find((each) => Math.max(...each) <= 0.25) as Point;
  return {
    square: roundTo(square, 0.001),
    offset: roundTo(
      axes((axis) => start[axis] * square[axis]),
      0.01,
    ),
  };
}

/** From a line between the centres of two hexes `count` steps apart. Its slant says which way up. */
export function hexesOfLine(a: Point, b: Point, count: number): Grid & { kind: GridKind } {
  const twelfths = Math.round(Math.atan2(b[1] - a[1], b[0] - a[0]) / (TURN / 12));
  const kind = twelfths % 2 ? "hex-columns" : "hex-rows";
  const step = distance(a, b) / count;
  return { kind, ...hexesThrough(kind, GRIDS[kind].fromPlane([step, step]), a) };
}

/** Stretches hexes about the centre `anchor` until their nearest centre lies on `far`. */
export function hexesStretched(kind: GridKind, { square }: Grid, anchor: Point, far: Point): Grid {
  const hexes = GRIDS[kind];
  const apart = axes((axis) => (far[axis] - anchor[axis]) / square[axis]);
  const counts = hexes.toPlane(hexes.wholeShift(hexes.fromPlane(apart)));
  const overall = Math.hypot(...apart) / Math.hypot(...counts);
  const sides = axes(
    (axis) => square[axis] * (Math.abs(counts[axis]) < 3 ? overall : apart[axis] / counts[axis]),
  );
  return hexesThrough(kind, sides, anchor);
}
