import { apiUrl, type PictureView, viewpoint } from "../../connection";
import { type Context, offscreen } from "../drawing/canvas";
import type { Cells } from "../fog/cells";
import { type Box, clamp, overlap, type Point } from "../geometry";
import type { Grid } from "../grid";

const TILE = 256;
const AT_ONCE = 6;
const KEPT = 400;
const RETRY_MS = 1000;

/** `shows` is the fingerprint of what was explored of it when it was fetched. */
type Tile = { level: number; box: Box; image: ImageBitmap; shows: number };
type Place = { path: string; level: number; box: Box };

function meanBrightness(image: ImageBitmap): number {
  const ctx = offscreen(16, 16, { willReadFrequently: true });
  ctx.drawImage(image, 0, 0, 16, 16);
  const colours = ctx.getImageData(0, 0, 16, 16).data.filter((_, index) => index % 4 < 3);
  return colours.reduce((sum, value) => sum + value, 0) / colours.length;
}

/** One picture, as one audience may see it, fetched a tile at a time. */
export class Tiles {
  /** Out of 255, once the coarsest tile, which is the whole picture, has come. */
  brightness = 255;
  /** Least recently on screen first. */
  private readonly held = new Map<string, Tile>();
  private readonly fetching = new Set<string>();
  private wanted: (Place & { shows: number })[] = [];
  private readonly coarsest: number;
  /** The picture's pixels to one unit of the board, across and down. */
  private readonly unit: Point;
  private closed = false;
  private failures = 0;

  constructor(
    private readonly picture: PictureView,
    private readonly grid: Grid,
    private readonly arrived: (box: Box) => void,
    private readonly cutting: (yet: boolean) => void,
  ) {
    this.unit = [picture.square[0] / grid.scale[0], picture.square[1] / grid.scale[1]];
    this.coarsest = Math.max(
      0,
      Math.ceil(Math.log2(Math.max(picture.width, picture.height) / TILE)),
    );
  }

  /** Fetches what `screen` lacks, and again any tile of which more, or less, is now explored. */
  want(screen: Box, density: number, explored: Cells | null): void {
    const places = [
      ...this.places(screen, this.coarsest),
      ...this.places(screen, this.levelFor(density)),
    ];
    this.wanted = places
      .map((place) => ({
        ...place,
        shows: explored ? explored.fingerprint(this.onPlane(place.box)) : -1,
      }))
      .filter(({ path, shows }) => {
        const tile = this.held.get(path);
        if (tile && this.held.delete(path)) this.held.set(path, tile);
        return shows !== 0 && tile?.shows !== shows;
      });
    this.fetchMore();
  }

  draw(ctx: Context, box: Box, density: number): void {
    const level = this.levelFor(density);
    const sharp = this.places(box, level).map(({ path }) => this.held.get(path));
    const standIns = sharp.includes(undefined)
      ? [...this.held.values()].filter((tile) => tile.level !== level && overlap(tile.box, box))
      : [];
    // Edges on whole pixels leave no hairline between neighbours.
    const snapped = (at: number) => Math.round(at * density) / density;
    for (const tile of [...standIns.sort((a, b) => b.level - a.level), ...sharp]) {
      if (!tile) continue;
      const [left, top] = [snapped(tile.box.left), snapped(tile.box.top)];
      ctx.drawImage(
        tile.image,
        left,
        top,
        snapped(tile.box.right) - left,
        snapped(tile.box.bottom) - top,
      );
    }
  }

  close(): void {
    this.closed = true;
    this.wanted = [];
    for (const { image } of this.held.values()) image.close();
    this.cutting(false);
  }

  private onPlane({ left, top, right, bottom }: Box): Box {
    const [across, down] = this.grid.scale;
    return { left: left / across, top: top / down, right: right / across, bottom: bottom / down };
  }

  private levelFor(density: number): number {
    return clamp(Math.floor(Math.log2(this.unit[0] / density) + 0.25), 0, this.coarsest);
  }

  private places(box: Box, level: number): Place[] {
    const [{ width, height, offset }, square] = [this.picture, this.unit];
    const side = TILE * 2 ** level;
    const along = (axis: 0 | 1, from: number, to: number, length: number) => {
      const toBoard = (pixel: number) => (Math.min(pixel, length) - offset[axis]) / square[axis];
      const first = Math.max(0, Math.floor((offset[axis] + from * square[axis]) / side));
      const end = Math.ceil(Math.min(length, offset[axis] + to * square[axis]) / side);
      return Array.from({ length: end - first }, (_, step) => {
        const index = first + step;
        return [index, toBoard(index * side), toBoard((index + 1) * side)] as const;
      });
    };
    const columns = along(0, box.left, box.right, width);
    return along(1, box.top, box.bottom, height).flatMap(([y, top, bottom]) =>
      columns.map(([x, left, right]) => ({
        path: `${level}/${x}/${y}`,
        level,
        box: { left, top, right, bottom },
      })),
    );
  }

  private fetchMore(): void {
    for (const place of this.wanted) {
      if (this.fetching.size >= AT_ONCE) return;
      if (this.fetching.has(place.path) || this.held.get(place.path)?.shows === place.shows)
        continue;
      this.fetching.add(place.path);
      this.fetch(place)
        .catch(() => new Promise((resolve) => setTimeout(resolve, this.pause())))
        .then(() => {
          this.fetching.delete(place.path);
          this.fetchMore();
        });
    }
  }

  private pause(): number {
    return RETRY_MS * Math.min(10, 1 + this.failures++ / (4 * AT_ONCE));
  }

  private async fetch({ path, level, box, shows }: Place & { shows: number }): Promise<void> {
    const response = await fetch(apiUrl(`tiles/${path}/`, viewpoint()));
    if (!this.closed) this.cutting(response.status === 202);
    if (response.status !== 200) throw new Error(`Tile ${path} answered ${response.status}`);
    const image = await createImageBitmap(await response.blob());
    if (this.closed) return image.close();
    this.failures = 0;
    if (level === this.coarsest) this.brightness = meanBrightness(image);
    this.held.get(path)?.image.close();
    this.held.set(path, { level, box, image, shows });
    for (const [oldest, tile] of this.held) {
      if (this.held.size <= KEPT) break;
      tile.image.close();
      this.held.delete(oldest);
    }
    this.arrived(box);
  }
}
