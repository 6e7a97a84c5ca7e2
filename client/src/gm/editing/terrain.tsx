import { signal } from "@preact/signals";
import { boxAround, colours, fill, grid, outline, type Square } from "../../board";
import { Segments } from "../../ui/Segments";
import { choices } from "../../ui/words";
import { bound } from "../controls/bound";
import { Hint } from "../controls/Hint";
import { dragFrom, gesture, hover } from "../gesture";
import { order } from "../orders";
import { squaresAlong, squaresBetween } from "../plane";
import { area, cellsArea, rectangle, sketchUntil } from "../sketch";
import { scene } from "../table";

const TERRAIN = {
  "~": ["Difficult", "Costs double to walk."],
  w: ["Water", "Difficult to walk, and can be swum."],
  o: ["Obstacle", "Gives cover, is difficult, and bars a walking charge."],
  s: ["Smoke", "Obscures whoever is in it. It lies over other ground."],
  _: ["Chasm", "Only flyers cross it."],
  "#": ["Solid", "Nothing passes it or sees through it."],
  ".": ["Open", "Clears terrain and smoke."],
} as const;
type Letter = keyof typeof TERRAIN;
/** As many as surely fit in one command. */
const SQUARES_AT_ONCE = 20_000;

const terrain = signal<Letter>("~");
const shape = signal<"brush" | "rectangle">("brush");
const stroke = new Map<string, Square>();

const WET = `${colours.accent}66`;

async function sendInParts(left: Square[], terrain: Letter): Promise<void> {
  while (left.length) {
    const squares = left.splice(0, SQUARES_AT_ONCE);
    if (!(await order({ type: "paint_terrain", squares, terrain }))) return;
  }
}

function paint(all: Square[]): void {
  const [width, height] = scene.value?.size ?? [0, 0];
  const squares = all.filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height);
  const painted = outline(squares).area;
  sketchUntil(sendInParts(squares, terrain.value), (ctx) => fill(ctx, painted, WET));
}

export const terrainTool = gesture({
  name: "Terrain",
  drag(from, to) {
    if (shape.value !== "brush") return;
    for (const square of squaresAlong(from.at, to.at)) stroke.set(String(square), square);
  },
  drop(from, to) {
    paint(shape.value === "brush" ? [...stroke.values()] : squaresBetween(from.square, to.square));
    stroke.clear();
  },
  tap: ({ square }) => paint([square]),
  cancel: () => stroke.clear(),
  draw(ctx, pixel) {
    fill(ctx, outline([...stroke.values()]).area, WET);
    const to = hover.value?.square;
    if (!to) return;
    const from = (shape.value === "rectangle" && dragFrom.value?.square) || to;
    const { left, top, right, bottom } = boxAround(from, to);
    if (grid.value.square) area(ctx, pixel, rectangle([left, top], [right + 1, bottom + 1]));
    else cellsArea(ctx, pixel, squaresBetween(from, to));
  },
});

export function TerrainOptions() {
  const letters = Object.keys(TERRAIN) as Letter[];
  return (
    <>
      <Segments
        label="Terrain"
        options={letters.map((letter) => [letter, TERRAIN[letter][0]] as const)}
        {...bound(terrain)}
      />
      <Hint>{TERRAIN[terrain.value][1]}</Hint>
      <Segments label="Shape" options={choices("brush", "rectangle")} {...bound(shape)} />
    </>
  );
}
