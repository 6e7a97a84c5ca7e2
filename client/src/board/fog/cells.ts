import { unpacked } from "../../connection/packing";
import type { Box, Point } from "../geometry";

/** Fog cells along one side of a square, and of a chunk. */
const CELLS = 8;
export const CHUNK = 64;

export type Mask = Record<string, string>;

/** Reads bits that the server packed: highest first, then zlib, then base64. */
export function unpack(packed: string): (index: number) => number {
  const bytes = unpacked(packed);
  return (index) => ((bytes[index >> 3] ?? 0) >> (7 - (index & 7))) & 1;
}

/** A mask of the board, unpacked, and kept up to date chunk by chunk. */
export class Cells {
  readonly width: number;
  readonly height: number;
  private readonly set: Uint8Array;
  private mask: Mask = {};
  private readonly fingerprints = new Map<string, number>();

  constructor([width, height]: Point) {
    this.width = width * CELLS;
    this.height = height * CELLS;
    this.set = new Uint8Array(this.width * this.height);
  }

  /** Returns the first cell of each chunk that changed. */
  update(mask: Mask): Point[] {
    if (mask === this.mask) return [];
    const changed = Object.keys({ ...this.mask, ...mask }).filter(
      (key) => mask[key] !== this.mask[key],
    );
    this.mask = mask;
    this.fingerprints.clear();
    return changed.map((key) => {
      const [left, top] = key.split(",").map((part) => Number(part) * CHUNK) as Point;
      const bit = mask[key] ? unpack(mask[key]) : () => 0;
      for (let y = top; y < Math.min(top + CHUNK, this.height); y++)
        for (let x = left; x < Math.min(left + CHUNK, this.width); x++)
          this.set[y * this.width + x] = bit((y - top) * CHUNK + x - left);
      return [left, top];
    });
  }

  /** Past the board's edge, the nearest cell on it. */
  at(x: number, y: number): number {
    const row = y < 0 ? 0 : y < this.height ? y : this.height - 1;
    return this.set[row * this.width + (x < 0 ? 0 : x < this.width ? x : this.width - 1)] as number;
  }

  /** A number that changes with the cells in `box`, and is 0 only if none is set. */
  fingerprint(box: Box): number {
    const key = `${box.left},${box.top},${box.right}`;
    let hash = this.fingerprints.get(key);
    if (hash !== undefined) return hash;
    hash = 0;
    const [left, right] = [
      Math.max(0, Math.floor(box.left * CELLS)),
      Math.min(this.width, box.right * CELLS),
    ];
    for (
      let y = Math.max(0, Math.floor(box.top * CELLS));
      y < Math.min(this.height, box.bottom * CELLS);
      y++
    )
      for (let index = y * this.width + left; index < y * this.width + right; index++)
        if (this.set[index]) hash = Math.imul(hash ^ (index + 1), 16777619) >>> 0 || 1;
    this.fingerprints.set(key, hash);
    return hash;
  }

  /** The box around the cells that are set, in squares. */
  bounds(): Box | null {
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (let y = 0; y < this.height; y++) {
      const row = this.set.subarray(y * this.width, (y + 1) * this.width);
      if (!row.includes(1)) continue;
      [left, right] = [Math.min(left, row.indexOf(1)), Math.max(right, row.lastIndexOf(1) + 1)];
      [top, bottom] = [Math.min(top, y), y + 1];
    }
    return right
      ? { left: left / CELLS, top: top / CELLS, right: right / CELLS, bottom: bottom / CELLS }
      : null;
  }
}
