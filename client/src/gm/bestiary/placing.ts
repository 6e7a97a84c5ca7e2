/** Putting creatures of the bestiary on the board: one at each click, a group at once, or by dragging. */
import { signal } from "@preact/signals";
import { grid, type Point, sideColour, squareOf, toBoard, tool } from "../../board";
import { panelCoversMap } from "../../covers";
import { pointAt } from "../../ui/refusal";
import { openTab } from "../../ui/slots";
import { listed } from "../../ui/words";
import { gesture } from "../gesture";
import { order } from "../orders";
import { putDown } from "../rail";
import { drawLanding } from "../sketch";
import { wholeSheet } from "./published";
import { type Beast, keyOf } from "./store";

export const MOST_ALIKE = 20;

interface Hand {
  kinds: { beast: Beast; count: number }[];
  /** A group is placed once. A lone creature stays in hand, for a copy at each click. */
  isGroup: boolean;
}

const carried = signal<Hand>({ kinds: [], isGroup: false });
export const placeHidden = signal(false);

/** As one entry of the log. Each takes the nearest free place. */
async function place(beasts: Beast[], point: Point): Promise<boolean> {
  const at = squareOf(point);
  // With no grid, a lone one rests just where it is put.
  const offset = beasts.length === 1 && grid.value.dropped({ at, span: [1, 1] }, point).offset;
  const where = { at, ...(offset && { offset }), hidden: placeHidden.value };
  const commands = [];
  for (const beast of beasts) {
    const sheet = await wholeSheet(beast);
    if (!sheet) return false;
    commands.push({ type: "place" as const, sheet, side: beast.side, ...where });
  }
  return order(...commands);
}

const placingTool = gesture({
  name: "Place",
  cursor: "copy",
  async tap({ at }) {
    const { kinds, isGroup } = carried.value;
    if (isGroup) putDown(); // At once, or a double click would place two groups.
    const all = kinds.flatMap(({ beast, count }) => Array<Beast>(count).fill(beast));
    if (!(await place(all, at)) && isGroup) tool.value ??= placingTool;
  },
  draw(ctx, pixel) {
    const [first] = carried.value.kinds;
    if (first) drawLanding(ctx, pixel, inWords(carried.value), sideColour(first.beast.side));
  },
});

export const inHand = () => (tool.value === placingTool ? carried.value : null);

/** Such as “3 × Goblin and Wolf”. */
export const inWords = ({ kinds }: Hand) =>
  listed(kinds.map(({ beast, count }) => `${count > 1 ? `${count} × ` : ""}${beast.sheet.name}`));

const held = (beast: Beast) => inHand()?.kinds.find((kind) => keyOf(kind.beast) === keyOf(beast));

export const isInHand = (beast: Beast) => !!held(beast);

/** How many of it the group in hand has. */
export const gathered = (beast: Beast) => (inHand()?.isGroup && held(beast)?.count) || 0;

function hold(hand: Hand): void {
  for (const { beast } of hand.kinds) wholeSheet(beast); // So that it is here by the first click.
  carried.value = hand;
  tool.value = hand.kinds.length ? placingTool : null;
}

/** Shuts the panel, where it lies over the map. */
export function clearTheMap(): void {
  if (panelCoversMap.peek()) openTab.value = null;
}

export function pickUp(beast: Beast): void {
  hold({ kinds: [{ beast, count: 1 }], isGroup: false });
  clearTheMap();
}

export function setCount(beast: Beast, wanted: number): void {
  const [hand, old] = [inHand(), held(beast)];
  const kind = { beast, count: Math.min(Math.trunc(wanted), MOST_ALIKE) };
  const before = hand?.isGroup ? hand.kinds : [];
  const kinds = gathered(beast)
    ? before.map((one) => (one === old ? kind : one))
    : [...before, kind];
  hold({ kinds: kinds.filter(({ count }) => count > 0), isGroup: true });
}

export const addOne = (beast: Beast) => setCount(beast, gathered(beast) + 1);

export function toggleInHand(beast: Beast): void {
  if (gathered(beast)) setCount(beast, 0);
  else if (isInHand(beast)) putDown();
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
    place([beast], toBoard([event.clientX, event.clientY]));
  };
  board?.addEventListener("dragover", (event) => event.preventDefault(), options);
  board?.addEventListener("drop", drop, options);
  row.addEventListener("dragend", () => stop.abort(), options);
}
