/** The gesture of the tools that pick cells, with a brush or by a rectangle. */
import type { ReadonlySignal } from "@preact/signals";
import { boxAround, type Context, grid, type Pointer, type Square } from "../board";
import { dragFrom, hover } from "./gesture";
import { squaresAlong, squaresBetween } from "./plane";
import { area, cellsArea, rectangle } from "./sketch";
import { scene } from "./table";

export type Shape = "brush" | "rectangle";

/** Parts for a `gesture`. `finish` gets the picked cells that are on the map, and the first. */
export function pickingCells(
  shape: ReadonlySignal<Shape>,
  finish: (cells: Square[], start: Square) => void,
) {
  const stroke = new Map<string, Square>();
  const picked = (from: Square, to: Square) =>
    stroke.size ? [...stroke.values()] : squaresBetween(from, to);
  const drop = (from: Pointer, to: Pointer) => {
    const [width, height] = scene.value?.size ?? [0, 0];
    const onMap = ([x, y]: Square) => x >= 0 && y >= 0 && x < width && y < height;
    const cells = picked(from.square, to.square).filter(onMap);
    stroke.clear();
    if (cells.length) finish(cells, from.square);
  };
  return {
    drop,
    drag(from: Pointer, to: Pointer) {
      if (shape.value !== "brush") return;
      for (const square of squaresAlong(from.at, to.at)) stroke.set(String(square), square);
    },
    tap: (pointer: Pointer) => drop(pointer, pointer),
    cancel: () => stroke.clear(),
    draw(ctx: Context, pixel: number) {
      const to = hover.value?.square;
      if (!to) return;
      const from = (shape.value === "rectangle" && dragFrom.value?.square) || to;
      if (stroke.size || !grid.value.square) return cellsArea(ctx, pixel, picked(from, to));
      // A large rectangle is far quicker to draw whole than cell by cell.
      const { left, top, right, bottom } = boxAround(from, to);
      area(ctx, pixel, rectangle([left, top], [right + 1, bottom + 1]));
    },
  };
}
