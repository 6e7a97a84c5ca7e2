import type { Die, EventView, RollView } from "../../connection";
import { onScreen } from "../camera";
import { type Context, fill, stroke } from "../drawing/canvas";
import { colours, font } from "../drawing/colours";
import { clamp, type Point } from "../geometry";
import { appear, easeOut } from "./flourishes";
import { isOn, solidDie } from "./lively";
import type { Flourish } from "./stage";

const DIE_WIDTH = 46;
const HEIGHT = 50;
const MOST_DICE = 4;
/** The part of its life that a die spends tumbling, or a card turning over. */
const TUMBLE = 0.2;

function verdictOf({ kind, success, critical }: EventView): string {
  if (success == null) return "";
  if (kind === "attack" || kind === "throw")
    return success ? (critical ? "Critical!" : "Hit") : "Miss";
  return success ? "Success" : "Failure";
}

function drawDie(ctx: Context, die: Die, landed: number): void {
  const [{ value, card }, drawSolid] = [die, solidDie()];
  if (card == null && drawSolid) {
    drawSolid(ctx, die, 23, landed);
    return;
  }
  if (card == null) {
    ctx.rotate((1 - landed) * -4);
    fill(ctx, new Path2D("M0 -19L16.5 -9.5V9.5L0 19L-16.5 9.5V-9.5Z"), colours.ink);
    stroke(
      ctx,
      new Path2D("M0 -15L14 9H-14ZM0 -15V-19M14 9L0 19L-14 9L-16.5 -9.5L0 -15L16.5 -9.5Z"),
      "#00000026",
      1,
    );
  } else {
    const face = new Path2D();
    face.roundRect(-14, -20, 28, 40, 4);
    ctx.scale(Math.abs(1 - 2 * landed) || 0.01, 1);
    fill(ctx, face, landed < 0.5 ? "#7a2f3a" : colours.ink);
    if (landed < 0.5) return;
    face.roundRect(-11.5, -17.5, 23, 35, 2);
    stroke(ctx, face, "#7a2f3a", 1);
  }
  Object.assign(ctx, { font: font(16, 800), textAlign: "center", fillStyle: colours.night });
  ctx.fillText(String(value), 0, 1.5);
}

/** The dice or cards of a check, with its total and outcome, on a plate that stands on `at`. */
export function rolled(event: EventView, roll: RollView, [x, y]: Point): Flourish {
  const dice = roll.dice.slice(0, MOST_DICE);
  const verdict = verdictOf(event);
  const sum = [roll.total, event.against].filter((part) => part != null).join(" vs ");
  const lines = [verdict, roll.total == null ? "" : sum].filter(Boolean);
  return (ctx, pixel, part) => {
    appear(ctx, part);
    Object.assign(ctx, { font: font(15, 700), textBaseline: "middle" });
    const words = Math.max(0, ...lines.map((line) => ctx.measureText(line).width + 10));
    const width = dice.length * DIE_WIDTH + words + 12;
    // Over a creature at the screen's edge, it moves in far enough to be read.
    const [{ left, right }, half] = [onScreen.value, (width / 2 + 4) * pixel];
    ctx.translate(x < left || x > right ? x : clamp(x, left + half, right - half), y);
    ctx.scale(pixel, pixel);
    ctx.translate(-width / 2, -HEIGHT / 2 - 10);
    const plate = new Path2D();
    plate.roundRect(0, -HEIGHT / 2, width, HEIGHT, 12);
    fill(ctx, plate, colours.plate);
    dice.forEach((die, index) => {
      ctx.save();
      ctx.translate(6 + (index + 0.5) * DIE_WIDTH, 0);
      if (!die.kept) ctx.globalAlpha *= 0.35;
      drawDie(ctx, die, isOn("dice") ? easeOut(part / TUMBLE) : 1);
      ctx.restore();
    });
    if (part < TUMBLE) return;
    const tint = verdict ? (event.success ? colours.good : colours.danger) : colours.ink;
    stroke(ctx, plate, tint, 1.5);
    lines.forEach((line, index) => {
      Object.assign(ctx, index ? { font: font(12), fillStyle: colours.ink } : { fillStyle: tint });
      ctx.fillText(line, 10 + dice.length * DIE_WIDTH, (index - (lines.length - 1) / 2) * 18);
    });
  };
}
