import { type Context, offscreen } from "../drawing/canvas";
import { clamp, type Point, type Square } from "../geometry";
import { GRIDS, type Grid, type GridKind } from "../grid";
import { memoise } from "../memoise";
import { Cells, CHUNK, type Mask, unpack } from "./cells";

/**
 * Alpha by how many of the nine cells around one are set. The fade lies inside the mask, and so
 * hides the staircase at which the server cut the picture off.
 */
const ALPHA = [0, 0, 0, 0, 0, 40, 125, 200, 240, 255];

function countAround(at: (x: number, y: number) => number, x: number, y: number): number {
  let count = 0;
  for (let row = y - 1; row <= y + 1; row++) count += at(x - 1, row) + at(x, row) + at(x + 1, row);
  return count;
}

function alphaImage(
  width: number,
  height: number,
  alpha: (x: number, y: number) => number,
): ImageData {
  const image = new ImageData(width, height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) image.data[(y * width + x) * 4 + 3] = alpha(x, y);
  return image;
}

type Stencil = { cells: Cells; ctx: Context };

/** Follows one mask as a soft-edged picture of the whole board, a pixel to a cell. */
export function maskStencil(): (mask: Mask, size: Point) => Stencil {
  const blank = memoise((width: number, height: number) => {
    const cells = new Cells([width, height]);
    return { cells, ctx: offscreen(cells.width, cells.height) };
  });
  return (mask, size) => {
    const { cells, ctx } = blank(...size);
    const at = cells.at.bind(cells);
    for (const [left, top] of cells.update(mask)) {
      const alpha = (x: number, y: number) =>
        ALPHA[countAround(at, left + x - 1, top + y - 1)] as number;
      ctx.putImageData(alphaImage(CHUNK + 2, CHUNK + 2, alpha), left - 1, top - 1);
    }
    return { cells, ctx };
  };
}

/** Pixels along one unit of the plane, in the stencil of cells that are not its unit squares. */
const FINE = 4;

/** The pixels that a cell takes, counted from the corner of its unit square. */
function pixelsOf(grid: Grid, [x, y]: Square): Point[] {
  const pixels: Point[] = [];
  for (let down = -FINE; down < 2 * FINE; down++)
    for (let across = -FINE; across < 2 * FINE; across++) {
      const at = grid.fromPlane([x + (across + 0.5) / FINE, y + (down + 0.5) / FINE]);
      if (String(grid.cellAt(at)) === String([x, y])) pixels.push([across, down]);
    }
  return pixels;
}

function cellsImage(
  grid: Grid,
  width: number,
  height: number,
  isSet: (x: number, y: number) => number,
): ImageData {
  if (grid.square) return alphaImage(width, height, (x, y) => (isSet(x, y) ? 255 : 0));
  const image = new ImageData(width * FINE, height * FINE);
  const stamps = [0, 1, 2, 3].map((index) => pixelsOf(grid, [index & 1, index >> 1]));
  // The parts of cells that lie just off the board go with the nearest cell on it.
  for (let y = -1; y <= height; y++)
    for (let x = -1; x <= width; x++) {
      if (!isSet(clamp(x, 0, width - 1), clamp(y, 0, height - 1))) continue;
      for (const [across, down] of stamps[(x & 1) + 2 * (y & 1)] as Point[]) {
        const [column, row] = [x * FINE + across, y * FINE + down];
        if (column >= 0 && column < image.width && row >= 0 && row < image.height)
          image.data[(row * image.width + column) * 4 + 3] = 255;
      }
    }
  return image;
}

/**
 * The cells in sight, as a picture of the whole board. `grown` takes in their neighbours, of which
 * a part may be seen though the centre is not.
 */
export const visibleStencils = memoise(
  (visible: string, kind: GridKind, width: number, height: number) => {
    const bit = unpack(visible);
    const at = (x: number, y: number) => (x < 0 || x >= width ? 0 : bit(y * width + x));
    const stencil = (isSet: typeof at) => {
      const image = cellsImage(GRIDS[kind], width, height, isSet);
      const ctx = offscreen(image.width, image.height);
      ctx.putImageData(image, 0, 0);
      return ctx;
    };
    return { exact: stencil(at), grown: stencil((x, y) => countAround(at, x, y)) };
  },
);
