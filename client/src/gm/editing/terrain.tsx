import { signal } from "@preact/signals";
import { colours, FEET, fill, heightCounts, outline, type Square } from "../../board";
import { view } from "../../connection";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";
import { choices } from "../../ui/words";
import { bound } from "../controls/bound";
import { HeightField } from "../controls/HeightField";
import { Hint } from "../controls/Hint";
import { gesture } from "../gesture";
import { order } from "../orders";
import { pickingCells, type Shape } from "../painting";
import { sketchUntil } from "../sketch";

const TERRAIN = {
  "~": ["Difficult", "Costs double to walk."],
  w: ["Water", "Difficult to walk, and can be swum."],
  o: ["Obstacle", "Gives cover, is difficult, and bars a walking charge."],
  s: ["Smoke", "Obscures whoever is in it. It lies over other ground."],
  _: ["Chasm", "Only fliers cross it. With height on, it is a pit to jump or be pushed into."],
  "#": ["Solid", "Nothing passes it or sees through it."],
  ".": ["Open", "Clears terrain and smoke."],
} as const;
const RELIEF = {
  ledge: ["Ledge", "Raised ground. From 10 ft up, low walls are seen over."],
  pit: ["Pit", "Sunken ground. On a chasm, it sets the depth."],
  level: ["Level", "Clears ledges and pits."],
} as const;
const PAINTS = { ...TERRAIN, ...RELIEF };
type Paint = keyof typeof PAINTS;
const isRelief = (paint: Paint): paint is keyof typeof RELIEF => paint in RELIEF;
/** As many as surely fit in one command. */
const SQUARES_AT_ONCE = 20_000;

const terrain = signal<Paint>("~");
const feet = signal(10);
const shape = signal<Shape>("brush");

const WET = `${colours.accent}66`;

async function sendInParts(left: Square[], terrain: Paint): Promise<void> {
  const what = isRelief(terrain)
    ? { type: "paint_height" as const, feet: { ledge: 1, pit: -1, level: 0 }[terrain] * feet.value }
    : { type: "paint_terrain" as const, terrain };
  while (left.length) {
    const squares = left.splice(0, SQUARES_AT_ONCE);
    if (!(await order({ ...what, squares }))) return;
  }
}

function paint(squares: Square[]): void {
  const painted = outline(squares).area;
  sketchUntil(sendInParts(squares, terrain.value), (ctx) => fill(ctx, painted, WET));
}

export const terrainTool = gesture({ name: "Terrain", ...pickingCells(shape, paint) });

function HeightIsOff() {
  const turnOn = () =>
    order({ type: "set_options", options: { ...view.value?.options, height: true } });
  return (
    <>
      <Hint>Height is off in this campaign’s rules, so ledges and pits count for nothing.</Hint>
      <Button small kind="primary" onClick={turnOn}>
        Turn height on
      </Button>
    </>
  );
}

const named = (paints: object) =>
  (Object.keys(paints) as Paint[]).map((paint) => [paint, PAINTS[paint][0]] as const);

export function TerrainOptions() {
  const paint = terrain.value;
  return (
    <>
      <Segments label="Terrain" options={named(TERRAIN)} {...bound(terrain)} />
      <Segments label="Height" options={named(RELIEF)} {...bound(terrain)} />
      {(paint === "ledge" || paint === "pit") && (
        <HeightField
          label={paint === "pit" ? "Depth" : "Height"}
          feet={feet.value}
          least={FEET}
          onEnter={bound(feet).onChange}
        />
      )}
      <Hint>{PAINTS[paint][1]}</Hint>
      {(isRelief(paint) || paint === "_") && !heightCounts.value && <HeightIsOff />}
      <Segments label="Shape" options={choices("brush", "rectangle")} {...bound(shape)} />
    </>
  );
}
