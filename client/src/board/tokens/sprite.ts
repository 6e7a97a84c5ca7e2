import { mostHealth } from "../../connection";
import { type Context, circle, fill, offscreen, stroke } from "../drawing/canvas";
import { colours, font, sideColour } from "../drawing/colours";
import { clamp, type Point } from "../geometry";
import type { Token } from "../motion/stage";
import { type Badge, conditionBadges, SKULL, secrecyBadge } from "./badges";
import { pictureOf } from "./pictures";
import { shapeOf } from "./shapes";

/** Room around the body for its shadow and badges, as a part of one square. */
const MARGIN = 0.16;
/** Below this many device pixels, badges would be specks. */
const SMALLEST_WITH_BADGES = 22;
const EDGE = "#0a0d13";
/** An enemy's health is told as a word, which the bar shows in thirds. */
const THIRDS = { unhurt: 1, hurt: 2 / 3, bloodied: 1 / 3, down: 0, dead: 0 };

/** All that shows on a token. Creatures that look the same share one sprite. */
export function lookOf(token: Token) {
  const { name, side, portrait, wounds, health, sheet, conditions = [] } = token;
  const counted = health != null && sheet;
  return {
    side,
    portrait,
    letter: [...name][0] ?? "",
    number: name.match(/ (\d{1,3})$/)?.[1] ?? "",
    dead: wounds === "dead",
    lying: conditions.includes("prone"),
    faint: Boolean(token.hidden) || conditions.includes("stealth"),
    health:
      wounds && (counted ? Math.ceil((20 * health) / mostHealth(token)) / 20 : THIRDS[wounds]),
    inThirds: !counted,
    badges: conditionBadges(token),
    secrecy: secrecyBadge(token),
  };
}
export type Look = ReturnType<typeof lookOf>;

function write(ctx: Context, text: string, [x, y]: Point, size: number): void {
  Object.assign(ctx, {
    font: font(size, 700),
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: colours.ink,
  });
  ctx.fillText(text, x, y + size * 0.05);
}

function drawPicture(ctx: Context, portrait: string, [x, y]: Point, side: number): boolean {
  const picture = pictureOf(portrait);
  if (picture) ctx.drawImage(picture, x - side / 2, y - side / 2, side, side);
  return picture !== null;
}

function drawBody(ctx: Context, look: Look, [width, height]: Point, unit: number): void {
  const colour = look.dead ? "#737985" : sideColour(look.side);
  const rim = Math.max(1.2, unit * 0.055);
  const shape = shapeOf(look.side, width - unit * 0.16, height - unit * 0.16);
  const across = Math.min(width, height);
  ctx.save();
  Object.assign(ctx, {
    shadowColor: "#000000b3",
    shadowBlur: unit * 0.12,
    shadowOffsetY: unit * 0.05,
  });
  fill(ctx, shape, "#10151f");
  ctx.restore();

  ctx.save();
  ctx.clip(shape);
  const glow = ctx.createRadialGradient(0, -across * 0.2, 0, 0, 0, Math.max(width, height) * 0.6);
  glow.addColorStop(0, `${colour}8c`);
  glow.addColorStop(1, `${colour}1f`);
  fill(ctx, shape, glow);
  if (look.lying) ctx.rotate(-Math.PI / 2);
  const portrait = look.dead ? SKULL : look.portrait;
  const side = portrait.startsWith("upload:") ? Math.max(width, height) : across * 0.62;
  if (!drawPicture(ctx, portrait, [0, 0], side)) write(ctx, look.letter, [0, 0], across * 0.45);
  ctx.restore();

  stroke(ctx, shape, EDGE, rim + Math.max(1.2, unit * 0.03));
  if (look.faint) ctx.setLineDash([rim * 2, rim * 1.6]);
  stroke(ctx, shape, colour, rim);
  ctx.setLineDash([]);
}

function drawHealth(
  ctx: Context,
  part: number,
  inThirds: boolean,
  [width, height]: Point,
  unit: number,
): void {
  const [length, thick] = [width * 0.62, Math.max(2, unit * 0.075)];
  const [left, top] = [-length / 2, height / 2 - thick * 1.7];
  const bar = new Path2D();
  bar.roundRect(left, top, length, thick, thick / 2);
  stroke(ctx, bar, EDGE, Math.max(1.5, thick * 0.7));
  fill(ctx, bar, "#39404d");
  ctx.save();
  ctx.clip(bar);
  ctx.fillStyle = part > 0.5 ? colours.good : colours.danger;
  ctx.fillRect(left, top, length * part, thick);
  ctx.fillStyle = EDGE;
  for (const third of inThirds ? [1, 2] : [])
    ctx.fillRect(left + (length * third) / 3 - thick / 6, top, thick / 3, thick);
  ctx.restore();
}

function drawBadge(ctx: Context, badge: Badge | string, at: Point, radius: number): void {
  const disc = circle(at, radius);
  stroke(ctx, disc, EDGE, radius * 0.28);
  fill(ctx, disc, typeof badge === "string" ? "#1b2230" : badge.ground);
  if (typeof badge === "string") write(ctx, badge, at, radius * (1.6 - 0.2 * badge.length));
  else if ("letter" in badge) write(ctx, badge.letter, at, radius * 1.4);
  else if ("icon" in badge) drawPicture(ctx, badge.icon, at, radius * 1.5);
  else {
    const lines = new Path2D();
    lines.addPath(new Path2D(badge.lines), { a: radius, d: radius, e: at[0], f: at[1] });
    stroke(ctx, lines, colours.ink, radius * 0.17);
  }
}

function drawBadges(ctx: Context, look: Look, [width, height]: Point, unit: number): void {
  const radius = unit * 0.155;
  const [right, top] = [width / 2 - radius * 0.8, radius * 0.8 - height / 2];
  const room = Math.max(3, Math.floor(height / (radius * 2.1)));
  const { badges } = look;
  const shown =
    badges.length > room ? [...badges.slice(0, room - 1), `+${badges.length - room + 1}`] : badges;
  shown.forEach((badge, index) => {
    drawBadge(ctx, badge, [right, top + index * radius * 2.05], radius);
  });
  if (look.secrecy) drawBadge(ctx, look.secrecy, [-right, top], radius);
  if (look.number) drawBadge(ctx, look.number, [-right, -top - radius * 1.3], radius * 0.9);
}

/** Draws a token of `size` squares at `density` device pixels to a square, around its middle. */
export function drawSprite(look: Look, size: Point, density: number): HTMLCanvasElement {
  const body: Point = [size[0] * density, size[1] * density];
  // Rims and badges grow with the creature, but more slowly than it does.
  const unit = density * clamp(Math.min(...size) ** 0.6, 0.5, 1.8);
  const side = (length: number) => 2 * Math.ceil(length / 2 + unit * MARGIN);
  const ctx = offscreen(side(body[0]), side(body[1]));
  ctx.translate(ctx.canvas.width / 2, ctx.canvas.height / 2);
  ctx.imageSmoothingQuality = "high";
  ctx.lineJoin = "round";
  drawBody(ctx, look, body, unit);
  if (look.dead) return ctx.canvas;
  if (look.health !== undefined) drawHealth(ctx, look.health, look.inThirds, body, unit);
  if (Math.min(...body) >= SMALLEST_WITH_BADGES) drawBadges(ctx, look, body, unit);
  return ctx.canvas;
}
