/** What a creature says, shown for a while over its token. */
import { cast, centreOf, colours, flourish, type Point, sizeOf } from "../../board";
import { font } from "../../board/drawing/colours";
import { appear } from "../../board/motion/flourishes";
import type { Flourish } from "../../board/motion/stage";
import { onChange } from "../../connection";

const LINE = /\S.{0,27}(?=\s|$)|\S{28}/gu;
const MOST_LINES = 4;
const [SIZE, LEADING, MARGIN, TAIL] = [14, 18, 8, 8];

function bubble(words: string, at: () => Point | null, slanted: boolean): Flourish {
  const all = words.match(LINE) ?? [];
  const lines = all.slice(0, MOST_LINES);
  if (all.length > MOST_LINES) lines.push(`${lines.pop()}…`);
  return (ctx, pixel, part) => {
    const tip = at();
    if (!tip) return;
    appear(ctx, part);
    ctx.translate(...tip);
    ctx.scale(pixel, pixel);
    ctx.font = `${slanted ? "italic " : ""}${font(SIZE, 500)}`;
    const width = Math.max(...lines.map((line) => ctx.measureText(line).width)) + 2 * MARGIN;
    const height = lines.length * LEADING + MARGIN;
    const shape = new Path2D(`M0 0L6 ${-TAIL - 1}H-6Z`);
    shape.roundRect(-width / 2, -height - TAIL, width, height, 8);
    ctx.fillStyle = "#fffdf6";
    ctx.fill(shape);
    Object.assign(ctx, { fillStyle: colours.night, textAlign: "center", textBaseline: "middle" });
    for (const [index, line] of lines.entries())
      ctx.fillText(line, 0, (index + 0.5) * LEADING + MARGIN / 2 - height - TAIL);
  };
}

function topOf(id: string): Point | null {
  const token = cast.peek().get(id);
  if (!token) return null;
  const [x, y] = centreOf(token);
  return [x, y - sizeOf(token)[1] / 2];
}

const wordsOf = (html: string) =>
  new DOMParser().parseFromString(html, "text/html").body.textContent;

onChange((_, events) => {
  for (const { speech, text, kind } of events ?? []) {
    const id = speech?.token;
    // A whisper stays off a screen that others may be looking at.
    if (!id || kind === "whisper") continue;
    const words = speech.html ? wordsOf(speech.html) : text;
    const ms = Math.min(9000, 2500 + 50 * words.length);
    flourish(
      ms,
      bubble(words, () => topOf(id), !!speech.emote),
      `speech ${id}`,
    );
  }
});
