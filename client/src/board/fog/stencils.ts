import { type Context, offscreen } from "../drawing/canvas";
import type { Point } from "../geometry";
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

/**
 * The squares in sight, a pixel to a square. `grown` takes in their neighbours, of which a part
 * may be seen though the centre is not.
 */
export const visibleStencils = memoise((visible: string, width: number, height: number) => {
  const bit = unpack(visible);
  const at = (x: number, y: number) => (x < 0 || x >= width ? 0 : bit(y * width + x));
  const stencil = (isSet: typeof at) => {
    const ctx = offscreen(width, height);
    const image = alphaImage(width, height, (x, y) => (isSet(x, y) ? 255 : 0));
    ctx.putImageData(image, 0, 0);
    return ctx;
  };
  return { exact: stencil(at), grown: stencil((x, y) => countAround(at, x, y)) };
});
