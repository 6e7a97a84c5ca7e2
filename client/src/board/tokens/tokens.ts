import type { View } from "../../connection";
import { arrange, hovered, type Spot, selected } from "../creatures";
import { type Context, fill, polyline, stroke } from "../drawing/canvas";
import { colours, sideColour } from "../drawing/colours";
import { drawLabel } from "../drawing/labels";
import { outline } from "../drawing/outline";
import { invalidate } from "../frames";
import { type Box, boxAround, overlap, type Point } from "../geometry";
import { centreOf, grid } from "../grid";
import { memoise } from "../memoise";
import { type Cast, cast, placeOf, type Token } from "../motion/stage";
import { inUnits } from "../units";
import { picturesLoaded } from "./pictures";
import { shapeOf } from "./shapes";
import { drawSprite, type Look, lookOf } from "./sprite";

type Placed = Spot & { id: string; token: Token; look: Look; key: string };

const SPRITES_KEPT = 1500;
const SPRITE_MS_A_FRAME = 4;

/** The dead first, then the large, so that the small are never hidden under them. */
const lineUp = memoise((tokens: Cast): Placed[] => {
  const spots = arrange(tokens);
  const depth = ({ look, size }: Placed) => (look.dead ? 100 : 0) + size[0] * size[1];
  return [...tokens]
    .map(([id, token]) => {
      const [spot, look] = [spots.get(id) as Spot, lookOf(token)];
      return { id, token, look, key: JSON.stringify([look, spot.size]), ...spot };
    })
    .sort((a, b) => depth(b) - depth(a));
});

const byId = memoise((tokens: Cast) => new Map(lineUp(tokens).map((each) => [each.id, each])));
const find = (id?: string | null) => byId(cast.value).get(id ?? "");

const sprites = new Map<string, { image: HTMLCanvasElement; density: number; pictures: number }>();

/** After `until`, a sprite from another zoom will do, so that a crowd sharpens over a few frames. */
function spriteOf({ key, look, size }: Placed, density: number, until: number) {
  const [kept, pictures] = [sprites.get(key), picturesLoaded.value];
  if (kept?.density === density && kept.pictures === pictures) return kept;
  if (kept && performance.now() > until) {
    invalidate();
    return kept;
  }
  if (sprites.size > SPRITES_KEPT) sprites.clear();
  const made = { image: drawSprite(look, size, density), density, pictures };
  sprites.set(key, made);
  return made;
}

function middleOfToken({ id, token, offset }: Placed): Point {
  const [x, y] = placeOf(id, token);
  return [x + offset[0], y + offset[1]];
}

/** Where a token of the cast is in this frame, and how large. */
export function drawnAt(id: string): { middle: Point; size: Point } {
  const placed = find(id) as Placed;
  return { middle: middleOfToken(placed), size: placed.size };
}

function ring(
  ctx: Context,
  placed: Placed,
  gap: number,
  strokes: [colour: string, width: number][],
): void {
  const shape = shapeOf(placed.token.side, placed.size[0] + gap, placed.size[1] + gap);
  ctx.save();
  ctx.translate(...middleOfToken(placed));
  ctx.lineJoin = "round";
  for (const [colour, width] of strokes) stroke(ctx, shape, colour, width);
  ctx.restore();
}

/** The pointer says whose turn it is to those who cannot tell the halo by its colour. */
function markTurn(ctx: Context, placed: Placed, pixel: number): void {
  const [x, y] = middleOfToken(placed);
  const [top, half] = [y - placed.size[1] / 2 - 0.1, Math.max(0.12, 6 * pixel)];
  const pointer = polyline(
    [
      [x - half, top - half * 1.3],
      [x + half, top - half * 1.3],
      [x, top],
    ],
    true,
  );
  stroke(ctx, pointer, colours.night, 3 * pixel);
  fill(ctx, pointer, colours.accent);
}

/** A round token does not say which hexes it takes, so they are marked beneath it. */
function drawFootprints(ctx: Context, everyone: Placed[], pixel: number): void {
  if (grid.value.square) return;
  for (const placed of everyone) {
    const { token, look } = placed;
    if (token.span[0] === 1 || look.dead) continue;
    const [[x, y], [restX, restY]] = [middleOfToken(placed), centreOf(token)];
    const { area, border } = outline(grid.value.cells(token));
    ctx.translate(x - restX, y - restY);
    fill(ctx, area, `${sideColour(token.side)}30`);
    stroke(ctx, border, `${sideColour(token.side)}99`, 1.5 * pixel);
    ctx.translate(restX - x, restY - y);
  }
}

/** Whoever is in the air casts a shadow to one side. */
function drawShadow(ctx: Context, placed: Placed): void {
  const [x, y] = middleOfToken(placed);
  ctx.save();
  ctx.translate(x + 0.13, y + 0.17);
  fill(ctx, shapeOf(placed.token.side, placed.size[0] - 0.1, placed.size[1] - 0.1), "#00000070");
  ctx.restore();
}

function markAltitude(ctx: Context, placed: Placed, pixel: number): void {
  const [x, y] = middleOfToken(placed);
  const text = `↑ ${inUnits(placed.token.altitude ?? 0)}`;
  drawLabel(ctx, pixel, text, [x, y - placed.size[1] / 2 + 4 * pixel], {
    size: 11,
    plate: "#1d5486",
  });
}

/** Sprites are made at `sharp` device pixels to a square, which lags behind during a zoom. */
export function drawTokens(
  ctx: Context,
  view: View,
  screen: Box,
  pixel: number,
  sharp: number,
): void {
  const until = performance.now() + SPRITE_MS_A_FRAME;
  const everyone = lineUp(cast.value);
  const [acting, chosen] = [find(view.turn), find(selected.value)];
  const { accent, night } = colours;
  const aloft = everyone.filter(({ token }) => token.altitude);
  drawFootprints(ctx, everyone, pixel);
  for (const placed of aloft) drawShadow(ctx, placed);
  if (acting)
    ring(ctx, acting, 0, [
      [`${accent}26`, 0.42],
      [`${accent}40`, 0.26],
      [accent, 0.1],
    ]);

  const { a: density, e: left, f: top } = ctx.getTransform();
  ctx.save();
  ctx.resetTransform();
  for (const placed of everyone) {
    const { look, size } = placed;
    const middle = middleOfToken(placed);
    if (!overlap(boxAround(middle, middle, Math.max(...size)), screen)) continue;
    const { image: sprite, density: made } = spriteOf(placed, sharp, until);
    // The transform is held in single precision, so a stretch of 1 comes back a hair off.
    const stretch = Math.abs(density / made - 1) < 1e-4 ? 1 : density / made;
    const [width, height] = [sprite.width * stretch, sprite.height * stretch];
    ctx.globalAlpha = look.dead || look.faint ? 0.62 : 1;
    ctx.drawImage(
      sprite,
      Math.round(left + middle[0] * density - width / 2),
      Math.round(top + middle[1] * density - height / 2),
      width,
      height,
    );
  }
  ctx.restore();

  if (chosen && chosen !== acting)
    ring(ctx, chosen, 0.02, [
      [night, 4 * pixel],
      ["#fff", 2 * pixel],
    ]);
  for (const placed of aloft) markAltitude(ctx, placed, pixel);
  if (acting) markTurn(ctx, acting, pixel);
}

/** Apart from the tokens, so that no ring or line of a tool strikes a name through. */
export function drawNames(ctx: Context, view: View, pixel: number): void {
  const deciding = find(view.prompt?.actor);
  const caption = (placed: Placed | undefined, text?: string) => {
    if (!placed) return;
    const [x, y] = middleOfToken(placed);
    drawLabel(ctx, pixel, text ?? placed.token.name, [x, y + placed.size[1] / 2 + 11 * pixel], {
      size: 12,
      colour: text ? colours.accent : undefined,
    });
  };
  for (const named of new Set([find(selected.value), find(hovered.value)]))
    if (named !== deciding) caption(named);
  caption(deciding, "deciding…");
}
