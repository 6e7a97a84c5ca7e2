import { view } from "../../connection";
import { inTheClear } from "../camera";
import type { Box, Point } from "../geometry";
import { boxOf } from "../grid";
import { colours, font } from "./colours";
import { placeLabels } from "./placing";

type Look = { colour?: string; plate?: string; size?: number };
/** What to say about a box of the board: the first of `texts` that there is room for. */
export type Label = { texts: string[]; about: Box; look?: Look };

const USUAL_SIZE = 13;

function plateSize(ctx: CanvasRenderingContext2D, text: string, size: number): Point {
  ctx.font = font(size);
  return [ctx.measureText(text).width + size, size * 1.6];
}

/** Writes on a dark plate centred on a point of the board, the same size at any zoom. */
export function drawLabel(
  ctx: CanvasRenderingContext2D,
  pixel: number,
  text: string,
  at: Point,
  { colour = colours.ink, plate = colours.plate, size = USUAL_SIZE }: Look = {},
): void {
  ctx.save();
  ctx.translate(...at);
  ctx.scale(pixel, pixel);
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  const [width, height] = plateSize(ctx, text, size);
  ctx.fillStyle = plate;
  ctx.beginPath();
  ctx.roundRect(-width / 2, -height / 2, width, height, height / 2);
  ctx.fill();
  ctx.fillStyle = colour;
  ctx.fillText(text, 0, size * 0.05);
  ctx.restore();
}

/** Writes labels where nothing covers the board, off each other and, if they can be, off the tokens. */
export function drawLabels(ctx: CanvasRenderingContext2D, pixel: number, labels: Label[]): void {
  if (!labels.length) return;
  const bodies = Object.values(view.peek()?.creatures ?? {}).map((each) => boxOf([each]));
  const wanted = labels.map(({ texts, about, look }) => ({
    about,
    sizes: texts.map((text): Point => {
      const [width, height] = plateSize(ctx, text, look?.size ?? USUAL_SIZE);
      return [width * pixel, height * pixel];
    }),
  }));
  placeLabels(wanted, bodies, inTheClear.value).forEach((place, index) => {
    const { texts, look } = labels[index] as Label;
    if (place) drawLabel(ctx, pixel, texts[place.wording] as string, place.at, look);
  });
}
