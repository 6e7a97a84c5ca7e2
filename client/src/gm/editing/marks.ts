/** How lights, notes and whatever is held look to the GM. */
import {
  circle,
  colours,
  drawLabel,
  FEET,
  fill,
  grid,
  onScreen,
  type Painter,
  type Point,
  pinsOf,
  segmentsPath,
  stroke,
  TURN,
} from "../../board";
import { view } from "../../connection";
import { inside, plus } from "../plane";
import { cellsArea, ink, knob, rectangle } from "../sketch";
import { only, type Piece } from "./pieces";

const NOTE_LETTERS = 28;
const PAPER = "#f3e2b3";
/** Among more walls than this, handles and round ends would be a smear and slow to draw. */
const HANDLED = 200;

export function drawHeld(ctx: CanvasRenderingContext2D, pixel: number, held: Piece[]): void {
  const walls = only("wall", held);
  if (walls.length > HANDLED) stroke(ctx, segmentsPath(walls), colours.accent, 3 * pixel);
  else {
    ink(ctx, pixel, segmentsPath(walls), colours.accent, 4);
    for (const end of walls.flatMap(({ from, to }) => [from, to]))
      knob(ctx, pixel, end, colours.ink);
  }
  for (const body of only("creature", held)) cellsArea(ctx, pixel, grid.value.cells(body));
  for (const { at } of only("note", held)) ink(ctx, pixel, circle(at, 15 * pixel));
  for (const { at, feet, colour } of only("light", held)) {
    ink(ctx, pixel, circle(at, 15 * pixel));
    ink(ctx, pixel, circle(at, feet / FEET), colour, 1);
  }
}

function inView<T extends { at: Point }>(pins: Record<string, T> = {}): T[] {
  return pinsOf(pins).filter(({ at }) => inside(onScreen.value, at));
}

export const drawLights: Painter = (ctx, pixel) => {
  for (const { at, colour } of inView(view.value?.lights)) {
    const out = (angle: number, radius: number) =>
      plus(at, [Math.cos(angle) * radius * pixel, Math.sin(angle) * radius * pixel]);
    const angles = Array.from({ length: 8 }, (_, ray) => (ray * TURN) / 8);
    const rays = angles.map((angle) => ({ from: out(angle, 8), to: out(angle, 11) }));
    ink(ctx, pixel, segmentsPath(rays), colour, 1.5);
    knob(ctx, pixel, at, colour, 5);
  }
};

export const drawNotes: Painter = (ctx, pixel) => {
  for (const { at, text } of inView(view.value?.gm?.notes)) {
    const off = (x: number, y: number) => plus(at, [x * pixel, y * pixel]);
    const paper = rectangle(off(-6, -8), off(6, 8));
    const writing = [-4, 0, 4].map((y) => ({ from: off(-3, y), to: off(3, y) }));
    ink(ctx, pixel, paper, PAPER, 1);
    fill(ctx, paper, PAPER);
    stroke(ctx, segmentsPath(writing), colours.night, pixel);
    const letters = [...(text.trim().split("\n")[0] ?? "")];
    const title = letters.slice(0, NOTE_LETTERS).join("") + (letters[NOTE_LETTERS] ? "…" : "");
    if (title) drawLabel(ctx, pixel, title, off(0, 21), { colour: PAPER, size: 11 });
  }
};
