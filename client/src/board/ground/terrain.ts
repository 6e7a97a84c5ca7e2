import type { View } from "../../connection";
import { blot, type Context, fill, offscreen, polyline, stroke } from "../drawing/canvas";
import { outline } from "../drawing/outline";
import { type Box, type Point, type Square, TURN } from "../geometry";
import { GRIDS, type GridKind, grid, middleOf, toPlane } from "../grid";
import { memoise } from "../memoise";
import { paving } from "./paving";

type Look = {
  ground: string;
  edge: string;
  detail?: (ctx: Context, random: () => number) => void;
  /** Its detail is one thing in the middle of each cell. */
  centred?: boolean;
};

const REPEAT = 3;

function drawStone(ctx: Context, [x, y]: Point, radius: number, random: () => number): void {
  const corners = Array.from({ length: 7 }, (_, index): Point => {
    const [angle, reach] = [((index + random() * 0.6) * TURN) / 7, radius * (0.8 + random() * 0.2)];
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
  });
  const shifted = (by: number, size: number) =>
    polyline(
      corners.map(([a, b]) => [x + (a - x) * size + by * radius, y + (b - y) * size + by * radius]),
      true,
    );
  fill(ctx, shifted(0.16, 1), "#00000059");
  fill(ctx, shifted(0, 1), "#7d766b");
  fill(ctx, shifted(-0.13, 0.68), "#a39b8c");
  stroke(ctx, shifted(0, 1), "#2b2824", 0.008 + radius * 0.04);
}

/** Each kind has a pattern of its own, so that none is told by colour alone. */
const LOOKS: Record<string, Look> = {
  "~": {
    ground: "#5c431f66",
    edge: "#d9b36666",
    detail(ctx, random) {
      for (let count = 0; count < 7; count++)
        drawStone(
          ctx,
          [0.14 + random() * 0.72, 0.14 + random() * 0.72],
          0.04 + random() * 0.07,
          random,
        );
    },
  },
  w: {
    ground: "#24638ad9",
    edge: "#a5dcf099",
    detail(ctx, random) {
      for (const y of [0.27, 0.72]) {
        const ripple = new Path2D(`M${0.08 + random() * 0.36} ${y}q.08 -.08 .16 0t.16 0t.16 0`);
        stroke(ctx, ripple, "#bfe9fa66", 0.025);
      }
    },
  },
  o: {
    ground: "#00000014",
    edge: "#00000000",
    centred: true,
    detail: (ctx, random) => drawStone(ctx, [0.48, 0.48], 0.44, random),
  },
  // Its rim is drawn with the heights.
  _: { ground: "#04060af2", edge: "#00000000" },
  "#": {
    ground: "#343844",
    edge: "#cfc6b2",
    detail: (ctx) => stroke(ctx, new Path2D("M0 1L1 0M0 .5L.5 0M.5 1L1 .5"), "#ffffff1f", 0.03),
  },
};

const patterns = memoise((kind: GridKind) => {
  const tiled = ({ ground, detail, centred }: Look) => {
    const on = GRIDS[centred ? kind : "squares"];
    const drawCell = (ctx: Context, cell: Square, random: () => number) => {
      const [x, y] = on.centre(cell);
      ctx.translate(x - 0.5, y - 0.5);
      detail?.(ctx, random);
    };
    return paving(on, { repeat: REPEAT, density: 96, seed: 11, ground, drawCell });
  };
  return new Map(Object.entries(LOOKS).map(([letter, look]) => [letter, tiled(look)]));
});

const puff = memoise(() => {
  const ctx = offscreen(64);
  blot(ctx, [32, 32], 32, "214 218 226", 0.62);
  return ctx.canvas;
});

/** The squares of each terrain letter. */
export const terrainSquares = memoise((terrain: View["terrain"]) => {
  const found: Record<string, Square[]> = {};
  for (const [key, letters] of Object.entries(terrain)) {
    const square = key.split(",").map(Number) as Square;
    for (const letter of letters) {
      found[letter] ??= [];
      found[letter].push(square);
    }
  }
  return found;
});

/** Over a picture, which usually shows its own water and rubble, terrain is only hinted at. */
export function drawTerrain(
  ctx: Context,
  terrain: View["terrain"],
  box: Box,
  faint: boolean,
): void {
  const [[left, top], [right, bottom]] = [
    toPlane([box.left, box.top]),
    toPlane([box.right, box.bottom]),
  ];
  const near = (letter: string) =>
    terrainSquares(terrain)[letter]?.filter(
      ([x, y]) => x > left - 3 && x < right + 2 && y > top - 3 && y < bottom + 2,
    ) ?? [];
  for (const [letter, { edge }] of Object.entries(LOOKS)) {
    const squares = near(letter);
    if (!squares.length) continue;
    const { area, border } = outline(squares);
    ctx.globalAlpha = faint ? 0.22 : 1;
    fill(ctx, area, patterns(grid.value.kind).get(letter) as CanvasPattern);
    ctx.globalAlpha = faint ? 0.38 : 1;
    stroke(ctx, border, faint && letter === "o" ? "#f6efe080" : edge, 0.035);
  }
  ctx.globalAlpha = 1;
  for (const [x, y] of near("s").map(middleOf)) ctx.drawImage(puff(), x - 1, y - 1, 2, 2);
}
