/** What the GM has picked up on the scene, and what can be done with all of it at once. */
import { computed, signal } from "@preact/signals";
import { camera, grid, type Point, type Pointer } from "../../board";
import { newId, view } from "../../connection";
import { toast } from "../../ui/toast";
import { counted } from "../../ui/words";
import { hover, reachOf } from "../gesture";
import { order } from "../orders";
import { creatures } from "../table";
import { split } from "./cutting";
import {
  commandsFor,
  copiesAt,
  type Edit,
  keyOf,
  only,
  type Piece,
  piecesOf,
  type WallPiece,
} from "./pieces";
import { snap } from "./snapping";

export const pieces = computed(() => (view.value?.gm ? piecesOf(view.value) : []));
export const walls = computed(() => only("wall", pieces.value));

const keys = signal<ReadonlySet<string>>(new Set());
export const selection = computed(() => pieces.value.filter(isSelected));
/** It outlives the scene, so that a room can be pasted into another. */
export const clipboard = signal<Piece[]>([]);
export const snapToGrid = signal(true);

export function isSelected(piece: Piece): boolean {
  return keys.value.has(keyOf(piece));
}

export function select(chosen: Piece[]): void {
  keys.value = new Set(chosen.map(keyOf));
}

export const onGrid = (pointer: Pointer) => snapToGrid.value !== pointer.alt;

export function snapped(pointer: Pointer, among = walls.value): Point {
  // The keyboard's cursor is in the middle of a cell, where walls seldom run. It stands for
  // the cell's first corner or, with Shift on a hex, its last: between them, every corner.
  const at =
    pointer.kind === "keyboard"
      ? (grid.value.corners(pointer.square)[pointer.shift ? 5 : 0] ?? pointer.square)
      : pointer.at;
  return snap(at, { walls: among, reach: reachOf(pointer), grid: onGrid(pointer) });
}

export function edit(change: Edit): Promise<boolean> {
  return order(...commandsFor(change, new Set(Object.keys(creatures.value))));
}

export function copy(): void {
  clipboard.value = selection.value;
  toast(`Copied ${counted(selection.value.length, "thing")}.`);
}

export const remove = () => edit({ remove: selection.value });

export function cut(): void {
  clipboard.value = selection.value;
  remove();
}

/** Pastes under the pointer, or else in the middle of the screen, and selects what is new. */
export async function paste(): Promise<void> {
  const before = new Set(pieces.value.map(keyOf));
  const put = copiesAt(clipboard.value, hover.value?.at ?? camera.value.at, newId);
  if (await edit({ put })) select(pieces.value.filter((piece) => !before.has(keyOf(piece))));
}

/** The first part keeps the wall's id, so that a door stays the same door. */
export const renumbered = (parts: WallPiece[]) =>
  parts.map((part, index) => (index ? { ...part, id: newId() } : part));

export function splitWall(wall: WallPiece, at: Point): void {
  const put = renumbered(split(wall, at));
  select(put);
  edit({ put });
}
