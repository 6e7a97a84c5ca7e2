/** Standing sounds on the map, moving them, and showing the GM where they are. */
import { computed, signal } from "@preact/signals";
import {
  type Context,
  colours,
  distance,
  drawLabel,
  FEET,
  fromPlane,
  type Point,
  type Pointer,
  toPlane,
} from "../../board";
import { newId, type PlacedSound, view } from "../../connection";
import { refuse } from "../../ui/refusal";
import { dragFrom, gesture, hover, reachOf } from "../gesture";
import { order, orderUndoable } from "../orders";
import { FINEST, roundTo } from "../plane";
import { desk, nameOf, sounds } from "./library";

export const pickedId = signal<string | null>(null);
/** The sound that a click on the map places. */
export const choice = signal("");
export const chosen = () =>
  desk.value?.sounds[choice.value] ? choice.value : sounds.value[0]?.[0];

const placed = computed(() => {
  const { placed = {}, sounds = {} } = view.value?.gm?.sound ?? {};
  return Object.entries(placed).filter(([, { sound }]) => sound in sounds);
});
export const picked = computed(() => placed.value.find(([id]) => id === pickedId.value)?.[1]);

const under = (pointer: Pointer) =>
  placed.value.find(
    ([, { at }]) => distance(fromPlane(at), pointer.at) <= Math.max(0.4, 2 * reachOf(pointer)),
  );
const spot = ({ at }: Pointer) => toPlane(roundTo(at, FINEST));

export async function changePicked(change: Partial<PlacedSound>): Promise<void> {
  const [id, sound] = [pickedId.value, picked.value];
  if (id && sound)
    await order({ type: "edit_placed_sounds", put: { [id]: { ...sound, ...change } } });
}

export function removePicked(): void {
  const id = pickedId.value;
  if (id) orderUndoable("The sound is off the map.", { type: "edit_placed_sounds", remove: [id] });
  pickedId.value = null;
}

function place(pointer: Pointer): void {
  const [id, sound] = [newId(), chosen()];
  if (!sound) {
    refuse({ message: "Add a sound first." });
    return;
  }
  pickedId.value = id;
  order({
    type: "edit_placed_sounds",
    put: { [id]: { sound, at: spot(pointer), feet: 60, volume: 1, on: true } },
  });
}

function drawReach(ctx: Context, pixel: number, at: Point, feet: number): void {
  const glow = ctx.createRadialGradient(...at, 0, ...at, feet / FEET);
  glow.addColorStop(0, `${colours.neutral}55`);
  glow.addColorStop(1, `${colours.neutral}00`);
  Object.assign(ctx, { fillStyle: glow, strokeStyle: colours.neutral, lineWidth: 1.5 * pixel });
  ctx.setLineDash([6 * pixel, 6 * pixel]);
  ctx.beginPath();
  ctx.arc(...at, feet / FEET, 0, 2 * Math.PI);
  ctx.fill();
  ctx.stroke();
}

export const soundsTool = gesture({
  name: "Sounds",
  press(pointer) {
    const [id] = under(pointer) ?? [];
    if (id) pickedId.value = id;
    return !!id;
  },
  drop: (_, to) => changePicked({ at: spot(to) }),
  tap(pointer) {
    const [id] = under(pointer) ?? [];
    if (id) pickedId.value = id;
    else if (pointer.again) return;
    else if (picked.value) pickedId.value = null;
    else place(pointer);
  },
  key({ key }) {
    const deletes = !!picked.value && (key === "Delete" || key === "Backspace");
    if (deletes) removePicked();
    return deletes;
  },
  exit() {
    pickedId.value = null;
  },
  draw(ctx, pixel) {
    for (const [id, { sound, at, feet, on }] of placed.value) {
      const isPicked = id === pickedId.value;
      const where = (isPicked && dragFrom.value && hover.value?.at) || fromPlane(at);
      if (isPicked) drawReach(ctx, pixel, where, feet);
      const colour = isPicked ? colours.accent : on ? colours.ink : colours.neutral;
      drawLabel(ctx, pixel, `♪ ${nameOf(sound)}${on ? "" : " (off)"}`, where, { colour });
    }
  },
});
