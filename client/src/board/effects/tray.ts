/** Dice that tumble across the screen, on a canvas of their own so that the board stays at rest. */
import { type Die, type EventView, root } from "../../connection";
import { type Context, circle, fill, offscreen, pixelRatio } from "../drawing/canvas";
import { drawLabel } from "../drawing/labels";
import { easeOut } from "../motion/flourishes";
import { drawSolid } from "./solids";

const MOST_DICE = 12;
const [WIDTH, HEIGHT] = [560, 190];
const TUMBLE_MS = 900;
const REST_MS = 1300;

let thrown: { canvas: HTMLCanvasElement; what: string } | null = null;

function drawDice(ctx: Context, dice: readonly Die[], width: number, part: number): void {
  const radius = Math.min(40, width / (dice.length * 2.1 + 0.5));
  dice.forEach((die, index) => {
    const own = Math.min(1, part * (1 + ((index * 7) % 5) * 0.06));
    const landed = easeOut(own);
    const rest = width / 2 + (index - (dice.length - 1) / 2) * radius * 2.1;
    const bounce = Math.abs(Math.cos(own * Math.PI * 2.5)) * (1 - own) ** 2;
    ctx.save();
    ctx.globalAlpha = Math.min(1, own * 8) * (die.kept ? 1 : 1 - 0.6 * landed);
    ctx.translate(radius + (rest - radius) * landed, 108);
    fill(ctx, circle([3, 6], radius * (0.9 - 0.3 * bounce)), "#0000004d");
    ctx.translate(0, -62 * bounce);
    drawSolid(ctx, die, radius, landed, index);
    ctx.restore();
  });
}

/** A check on the board has its dice over its token instead. */
export function throwDice({ type, roll, actor, target }: EventView): void {
  const dice = roll?.dice.filter(({ card }) => card == null).slice(0, MOST_DICE) ?? [];
  if (!roll || !dice.length || (type === "check" && (actor || target))) return;
  const what = dice.map(({ sides, value }) => `d${sides}:${value}`).join(" ");
  // One roll of damage is told once for each creature that it hurts.
  if (type !== "roll" && thrown?.what === what) return;
  const [width, ratio] = [Math.min(WIDTH, innerWidth), pixelRatio()];
  const ctx = offscreen(width * ratio, HEIGHT * ratio);
  const { canvas } = ctx;
  canvas.className = "dice-thrown";
  canvas.dataset.dice = what;
  canvas.style.width = `${width}px`;
  canvas.setAttribute("aria-hidden", "true");
  thrown?.canvas.remove();
  thrown = { canvas, what };
  root.after(canvas);
  const start = performance.now();
  const frame = () => {
    const part = Math.min(1, (performance.now() - start) / TUMBLE_MS);
    ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    ctx.clearRect(0, 0, width, HEIGHT);
    drawDice(ctx, dice, width, part);
    if (part < 1 && canvas.isConnected) requestAnimationFrame(frame);
    else if (roll.total != null)
      drawLabel(ctx, 1, `= ${roll.total}`, [width / 2, 168], { size: 18 });
  };
  frame();
  setTimeout(() => {
    canvas.remove();
    if (thrown?.canvas === canvas) thrown = null;
  }, TUMBLE_MS + REST_MS);
}
