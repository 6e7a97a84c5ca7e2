import { type Context, scatter, texture } from "../drawing/canvas";
import type { Square } from "../geometry";
import type { Grid } from "../grid";

interface Paving {
  /** The cells after which it repeats. On hexes it is made even. */
  repeat: number;
  density: number;
  seed: number;
  ground: string;
  drawCell(ctx: Context, cell: Square, random: () => number): void;
}

/** A fill that has something drawn on each cell of a grid. */
export function paving(
  grid: Grid,
  { density, seed, ground, drawCell, ...rest }: Paving,
): CanvasPattern {
  const repeat = rest.repeat + (grid.square ? 0 : rest.repeat % 2);
  // A hex that crosses an edge of the picture comes in again at the other.
  const shifts = grid.square ? [0] : [-repeat, 0, repeat];
  const draw = (ctx: Context) => {
    ctx.fillStyle = ground;
    ctx.fillRect(0, 0, repeat, repeat);
    for (const dx of shifts)
      for (const dy of shifts) {
        const random = scatter(seed);
        for (let index = 0; index < repeat * repeat; index++) {
          ctx.save();
          drawCell(ctx, [dx + (index % repeat), dy + Math.floor(index / repeat)], random);
          ctx.restore();
        }
      }
  };
  return texture(repeat, density, draw, grid.scale);
}
