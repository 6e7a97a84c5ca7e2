/** The thing that the GM has picked or is about to place, and the changes made to it. */
import { computed, signal } from "@preact/signals";
import { grid, type Placed, type Point, thingsOf, toPlane } from "../../board";
import { turned } from "../../board/things/shape";
import { newId, type Thing, view } from "../../connection";
import { order, orderUndoable } from "../orders";
import type { Stamp } from "./presets";

export const stamp = signal<Stamp | null>(null);
export const pickedId = signal<string | null>(null);
export const picked = computed(() => thingsOf(view.value).find(({ id }) => id === pickedId.value));

const tidy = (point: Point) => point.map((part) => Math.round(part * 1000) / 1000) as Point;
export const wholeTurn = (degrees: number) => ((Math.round(degrees) % 360) + 360) % 360;

/** The nearest middle from which its sides lie along the grid's lines. `free` leaves it as it is. */
export function snapped({ size, turn }: Placed, at: Point, free: boolean): Point {
  if (free || view.value?.scene?.grid === "none") return at;
  if (!grid.value.square) return grid.value.rest(at);
  const half = turned(size, turn % 90 ? 0 : turn).map(
    (side) => Math.max(1, Math.round(Math.abs(side))) / 2,
  ) as Point;
  // A click in the very middle of a cell, as the keyboard's is, must always go the same way.
  const along = (axis: 0 | 1) => Math.round(at[axis] - half[axis] + 0.01) + half[axis];
  return [along(0), along(1)];
}

export function place(thing: Placed): void {
  const id = newId();
  pickedId.value = id;
  order({ type: "edit_things", put: [{ ...thing, id, at: tidy(toPlane(thing.at)) }] });
}

/** Sends only these fields, so that loot taken meanwhile does not come back. */
export function change({ id }: Placed, fields: Partial<Thing>): Promise<boolean> {
  const at = fields.at && { at: tidy(toPlane(fields.at)) };
  return order({ type: "edit_things", change: { [id]: { ...fields, ...at } } });
}

export const turnBy = (thing: Placed, degrees: number) =>
  change(thing, { turn: wholeTurn(thing.turn + degrees) });

export function duplicate(thing: Placed): void {
  const beside: Point = [thing.at[0] + Math.ceil(thing.size[0]), thing.at[1]];
  place({ ...thing, at: beside });
}

export const remove = ({ id, name }: Placed) =>
  orderUndoable(`“${name}” is removed.`, { type: "edit_things", remove: [id] });
