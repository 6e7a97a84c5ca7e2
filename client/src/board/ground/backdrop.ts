import { type Context, offscreen, resize } from "../drawing/canvas";
import { invalidate, reducedMotion } from "../frames";
import type { Box, Point } from "../geometry";

/** Device pixels, counted from the board's corner. */
type Region = { x: number; y: number; width: number; height: number };
/** A part of the backdrop that is to be painted; `density` is device pixels to a square. */
export type Patch = Region & { box: Box; density: number };

/** Patches start on multiples of this, so that coarser layers meet without seams. */
const GRAIN = 8;
const MARGIN = 96;
const FADE_MS = 320;
/** A change of fog is painted over this many frames, so that a walker does not stumble on it. */
const BANDS = 6;

const down = (value: number) => Math.floor(value / GRAIN) * GRAIN;

/**
 * Everything under the tokens, kept as one picture a little larger than the window. A pan copies
 * it and paints only the strip that comes into view, which is what keeps 60 frames with no GPU.
 */
export class Backdrop {
  private front = offscreen(1, 1, { alpha: false });
  private back = offscreen(1, 1, { alpha: false });
  private region: Region = { x: 0, y: 0, width: 0, height: 0 };
  private density = 0;
  private window = this.region;
  private stale: Box[] | "all" | "fade" = "all";
  /** Until none is left to paint, `front` is unfinished and `back` is shown. */
  private bandsLeft = 0;
  /** While this is set, `back` holds the picture that is fading out. */
  private fading: { since: number; ms: number } | null = null;

  /** `lingering` gives the ms for which a fade that starts now should go on, at the least. */
  constructor(
    private readonly paint: (ctx: Context, patch: Patch) => void,
    private readonly lingering: () => number,
  ) {}

  repaint(what: Box | "all" | "fade"): void {
    if (typeof what === "string") this.stale = this.stale === "all" ? "all" : what;
    else if (typeof this.stale !== "string") this.stale.push(what);
  }

  /** Paints at `sharp` pixels to a square, and stretches that to `density` while a zoom goes on. */
  draw(ctx: Context, origin: Point, density: number, sharp: number): void {
    const stretch = density / sharp;
    const { width, height } = ctx.canvas;
    if (stretch === 1 || this.density !== sharp)
      this.cover({ x: -origin[0], y: -origin[1], width, height }, sharp);
    const { region } = this;
    const copy = ({ canvas }: Context) =>
      ctx.drawImage(
        canvas,
        origin[0] + region.x * stretch,
        origin[1] + region.y * stretch,
        region.width * stretch,
        region.height * stretch,
      );
    const { fading } = this;
    const old = this.bandsLeft
      ? 1
      : fading
        ? 1 - (performance.now() - fading.since) / fading.ms
        : 0;
    if (old < 1) copy(this.front);
    if (old <= 0) return;
    ctx.globalAlpha = old;
    copy(this.back);
    ctx.globalAlpha = 1;
    invalidate();
  }

  private cover(window: Region, density: number): void {
    const [before, stale] = [this.region, this.stale];
    const [width, height] = [down(window.width) + 2 * MARGIN, down(window.height) + 2 * MARGIN];
    const reusable = density === this.density && width === before.width && height === before.height;
    const follow = (at: number, wanted: number, spare: number) =>
      reusable && wanted >= at && wanted <= at + spare ? at : down(wanted - spare / 2);
    const x = follow(before.x, window.x, width - window.width);
    const y = follow(before.y, window.y, height - window.height);
    const [dx, dy] = [before.x - x, before.y - y];
    const panning = window.x !== this.window.x || window.y !== this.window.y;
    this.window = window;
    this.region = { x, y, width, height };
    this.density = density;
    this.stale = [];

    const [shifted, unfinished] = [dx !== 0 || dy !== 0, this.bandsLeft > 0];
    const whole = !reusable || typeof stale === "string" || (shifted && unfinished);
    if (whole || shifted) {
      [this.front, this.back] = [this.back, this.front];
      resize(this.front, width, height);
      const fades =
        stale === "fade" && reusable && !shifted && !unfinished && !reducedMotion.matches;
      [this.bandsLeft, this.fading] = [fades ? BANDS : 0, null];
    }
    if (this.bandsLeft) this.fillBand();
    else if (whole) this.fill(x, y, x + width, y + height);
    if (whole) return;
    if (shifted) this.front.drawImage(this.back.canvas, dx, dy);
    if (dx) this.fill(dx > 0 ? x : x + width + dx, y, dx > 0 ? x + dx : x + width, y + height);
    if (dy) this.fill(x, dy > 0 ? y : y + height + dy, x + width, dy > 0 ? y + dy : y + height);
    // Tiles arrive in bursts, so in a pan they wait for a frame that has nothing else to paint.
    this.stale = stale.splice(panning ? Number(!shifted) : stale.length);
    if (this.stale.length) invalidate();
    for (const { left, top, right, bottom } of stale)
      this.fill(
        down(left * density),
        down(top * density),
        down(right * density) + GRAIN,
        down(bottom * density) + GRAIN,
      );
  }

  private fillBand(): void {
    const { x, y, width, height } = this.region;
    const edge = (band: number) => y + down((height * band) / BANDS);
    this.bandsLeft--;
    this.fill(x, edge(this.bandsLeft), x + width, edge(this.bandsLeft + 1));
    if (!this.bandsLeft)
      this.fading = { since: performance.now(), ms: Math.max(FADE_MS, this.lingering()) };
  }

  private fill(left: number, top: number, right: number, bottom: number): void {
    const { front: ctx, region, density } = this;
    const [x, y] = [Math.max(left, region.x), Math.max(top, region.y)];
    const width = Math.min(right, region.x + region.width) - x;
    const height = Math.min(bottom, region.y + region.height) - y;
    if (width <= 0 || height <= 0) return;
    const box = {
      left: x / density,
      top: y / density,
      right: (x + width) / density,
      bottom: (y + height) / density,
    };
    ctx.save();
    ctx.translate(-region.x, -region.y);
    ctx.beginPath();
    ctx.rect(x, y, width, height);
    ctx.clip();
    ctx.scale(density, density);
    this.paint(ctx, { x, y, width, height, box, density });
    ctx.restore();
  }
}
