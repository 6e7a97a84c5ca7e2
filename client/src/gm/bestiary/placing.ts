/** Putting a creature of the bestiary on the board, by a click on each or by dragging. */
import { signal } from "@preact/signals";
import { grid, type Point, sideColour, squareOf, toBoard, tool } from "../../board";
import { pointAt } from "../../ui/refusal";
import { openTab } from "../../ui/slots";
import { gesture } from "../gesture";
import { order } from "../orders";
import { drawLanding } from "../sketch";
import { wholeSheet } from "./published";
import { type Beast, keyOf } from "./store";

const PANEL_COVERS_MAP = "(max-width: 900px)";

const carried = signal<Beast | null>(null);
export const placeHidden = signal(false);

async function place(beast: Beast, point: Point): Promise<void> {
  const at = squareOf(point);
  // With no grid, it rests just where it is put.
  const { offset } = grid.value.dropped({ at, span: [1, 1] }, point);
  const where = { at, ...(offset && { offset }), hidden: placeHidden.value };
  const sheet = await wholeSheet(beast);
  if (sheet) order({ type: "place", sheet, side: beast.side, ...where });
}

const placingTool = gesture({
  name: "Place",
  cursor: "copy",
  tap: ({ at }) => carried.value && place(carried.value, at),
  draw(ctx, pixel) {
    const beast = carried.value;
    if (beast) drawLanding(ctx, pixel, beast.sheet.name, sideColour(beast.side));
  },
});

export const inHand = () => (tool.value === placingTool ? carried.value : null);

export function isInHand(beast: Beast): boolean {
  const held = inHand();
  return !!held && keyOf(held) === keyOf(beast);
}

export function pickUp(beast: Beast): void {
  wholeSheet(beast); // So that it is here by the first click.
  carried.value = beast;
  tool.value = placingTool;
  if (matchMedia(PANEL_COVERS_MAP).matches) openTab.value = null;
}

export function toggleInHand(beast: Beast): void {
  if (isInHand(beast)) tool.value = null;
  else pickUp(beast);
}

/** Lets the board take the drop of a drag that has just begun. */
export function startDrag(beast: Beast, start: DragEvent): void {
  wholeSheet(beast);
  const row = start.currentTarget as HTMLElement;
  const portrait = row.querySelector<HTMLElement>(".portrait") ?? row;
  start.dataTransfer?.setData("application/x-sightline-creature", beast.sheet.name);
  start.dataTransfer?.setDragImage(portrait, portrait.offsetWidth / 2, portrait.offsetHeight / 2);

  const stop = new AbortController();
  const options = { signal: stop.signal };
  const board = document.querySelector<HTMLElement>("canvas.board");
  const drop = (event: DragEvent) => {
    event.preventDefault();
    pointAt(event.clientX, event.clientY);
    place(beast, toBoard([event.clientX, event.clientY]));
  };
  board?.addEventListener("dragover", (event) => event.preventDefault(), options);
  board?.addEventListener("drop", drop, options);
  row.addEventListener("dragend", () => stop.abort(), options);
}
