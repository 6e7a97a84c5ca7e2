/** Drawing a region, changing its shape, and showing the GM all of them. */
import { computed, signal } from "@preact/signals";
import { type Context, colours, drawRegion, type Square } from "../../board";
import { view } from "../../connection";
import { refuse } from "../../ui/refusal";
import { gesture } from "../gesture";
import { order } from "../orders";
import { pickingCells, type Shape } from "../painting";
import { PRESETS, type Preset } from "./presets";
import { editRegion } from "./RegionDialog";
import { isSecret } from "./sentence";

const MOST_CELLS = 1000;

export const regions = computed(() => Object.entries(view.value?.gm?.regions ?? {}));
export const preset = signal<Preset>("Pit trap");
export const shape = signal<Shape>("rectangle");
/** The id of the region whose cells are being added to or rubbed out. */
const reshapingId = signal<string | null>(null);
export const reshaping = computed(() => regions.value.find(([id]) => id === reshapingId.value));

export function reshape(id: string | null): void {
  reshapingId.value = id;
}

const holds = (cells: Square[], [x, y]: Square) => cells.some((at) => at[0] === x && at[1] === y);

/** A stroke that starts inside the cells rubs out; any other adds. */
function reshaped(cells: Square[], drawn: Square[], start: Square): Square[] {
  const touched = new Set(drawn.map(String));
  const others = cells.filter((cell) => !touched.has(String(cell)));
  return holds(cells, start) ? others : [...others, ...drawn];
}

function finish(drawn: Square[], start: Square): void {
  const [id, region] = reshaping.value ?? [];
  const cells = region ? reshaped(region.cells, drawn, start) : drawn;
  if (!cells.length || cells.length > MOST_CELLS) {
    refuse({ message: "A region has from 1 to 1,000 cells." });
  } else if (id && region) order({ type: "edit_regions", put: { [id]: { ...region, cells } } });
  else editRegion({ ...PRESETS[preset.value](), cells });
}

const picking = pickingCells(shape, finish);

export const regionsTool = gesture({
  name: "Regions",
  ...picking,
  tap(pointer) {
    const under = regions.value.find(([, { cells }]) => holds(cells, pointer.square));
    if (under && !reshaping.value) editRegion(under[1], under[0]);
    else picking.tap(pointer);
  },
  exit: () => reshape(null),
});

/** Those that the party does not know of are dashed, and those that are disarmed are grey. */
export function paintAllRegions(ctx: Context, pixel: number): void {
  for (const [id, region] of regions.value) {
    const usual = region.armed === false ? colours.neutral : colours.warn;
    const colour = id === reshapingId.value ? colours.good : usual;
    drawRegion(ctx, pixel, region, { colour, dashed: isSecret(region) });
  }
}
