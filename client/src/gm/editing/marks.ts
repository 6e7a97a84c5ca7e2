/** How lights, notes and whatever is held look to the GM. */
import { colours, drawLabel, onScreen, type Painter, type Point, TURN } from "../../board";
import { area, circle, knob, outline, trace, wash } from "../sketch";
import { only, type Piece } from "./pieces";
import { cornersOf, inside, plus } from "./plane";
import { pieces } from "./selection";

const FEET = 5;
const NOTE_LETTERS = 28;
const PAPER = "#f3e2b3";

export function drawHeld(ctx: CanvasRenderingContext2D, pixel: number, held: Piece[]): void {
  const walls = only("wall", held);
  ctx.beginPath();
  for (const { from, to } of walls) trace(ctx, [from, to]);
  outline(ctx, pixel, colours.accent, 4);
  // Among very many, the handles would be a smear and slow to draw.
  if (walls.length < 200) {
    for (const end of walls.flatMap(({ from, to }) => [from, to])) {
      knob(ctx, pixel, end, colours.ink);
    }
  }
  for (const piece of held) {
    if (piece.type === "creature")
      area(ctx, pixel, cornersOf(piece.at, plus(piece.at, piece.span)));
    else if (piece.type !== "wall") {
      circle(ctx, piece.at, 15 * pixel);
      outline(ctx, pixel);
    }
    if (piece.type === "light") {
      circle(ctx, piece.at, piece.feet / FEET);
      outline(ctx, pixel, piece.colour, 1);
    }
  }
}

const inView = ({ at }: { at: Point }) => inside(onScreen.value, at);

export const drawLights: Painter = (ctx, pixel) => {
  for (const { at, colour } of only("light", pieces.value).filter(inView)) {
    ctx.beginPath();
    for (let angle = 0; angle < TURN; angle += TURN / 8) {
      const out = (radius: number): Point =>
        plus(at, [Math.cos(angle) * radius * pixel, Math.sin(angle) * radius * pixel]);
      trace(ctx, [out(8), out(11)]);
    }
    outline(ctx, pixel, colour, 1.5);
    knob(ctx, pixel, at, colour, 5);
  }
};

export const drawNotes: Painter = (ctx, pixel) => {
  for (const { at, text } of only("note", pieces.value).filter(inView)) {
    const [x, y] = at;
    ctx.beginPath();
    ctx.roundRect(x - 7 * pixel, y - 8 * pixel, 14 * pixel, 16 * pixel, 2 * pixel);
    outline(ctx, pixel, PAPER, 1);
    wash(ctx, PAPER, 1);
    ctx.fillStyle = colours.night;
    for (const line of [-4, -1, 2]) ctx.fillRect(x - 4 * pixel, y + line * pixel, 8 * pixel, pixel);
    const letters = [...(text.trim().split("\n")[0] ?? "")];
    const title = letters.slice(0, NOTE_LETTERS).join("") + (letters[NOTE_LETTERS] ? "…" : "");
    if (title) drawLabel(ctx, pixel, title, [x, y + 21 * pixel], { colour: PAPER, size: 11 });
  }
};
