import { computed, signal } from "@preact/signals";
import { view } from "../../connection";
import { addKey } from "../../ui/keys";
import { pointAt } from "../../ui/refusal";
import { bringIntoView, camera, panBy, toScreen, zoomBy } from "../camera";
import { selected } from "../creatures";
import { invalidate } from "../frames";
import { clamp, type Point, type Square } from "../geometry";
import { grid, middleOf, squareOf } from "../grid";
import { fitBoard } from "../home";
import { beginDrag, endDrag, isDragging, pointerAt, tell } from "./pointers";
import { activeTool, type Pointer, restingTool, tool } from "./tool";

const PAN_PIXELS = 120;
const DIRECTIONS: Record<string, Point> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** On hexes, as on a number pad. With the arrows, they reach each of the six neighbours in one press. */
const SLANTS: Record<string, Point> = {
  home: [-1, -1],
  pageup: [1, -1],
  end: [-1, 1],
  pagedown: [1, 1],
};

/** The keyboard's pointer. Null while a mouse or a finger is in use. */
export const gridCursor = signal<Square | null>(null);

function pointerOn(square: Square, event?: KeyboardEvent): Pointer {
  const screen = toScreen(middleOf(square));
  pointAt(...screen);
  return { ...pointerAt(screen, "keyboard", event), at: middleOf(square), square };
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>("canvas.board")?.focus();
}

/** Puts the keyboard's cursor on a square, as if the pointer had moved there. */
export function moveCursor([x, y]: Square): void {
  const [width, height] = view.peek()?.scene?.size ?? [1, 1];
  const square: Square = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
  gridCursor.value = square;
  // Otherwise Enter would press whichever button was used last.
  focusBoard();
  bringIntoView(middleOf(square));
  tell("move", pointerOn(square));
}

/** Where the cursor is, or would first appear. */
function cursorSquare(): Square {
  const shown = view.peek();
  const creature = shown?.creatures?.[selected.peek() ?? shown.turn ?? ""];
  const start = creature?.at ?? restingTool.peek()?.start?.();
  return gridCursor.peek() ?? start ?? squareOf(camera.peek().at);
}

function addBoardKeys(): (() => void)[] {
  const group = "The board";
  const hasScene = () => Boolean(view.value?.scene);
  const key = (key: string, label: string, run: () => void, when = hasScene, order?: number) =>
    addKey({
      key,
      label,
      run,
      when,
      order,
      group,
      keyOnly: true,
      once: !key.includes("arrow") && !(key in SLANTS),
    });
  const hasCursor = () => gridCursor.value !== null;
  const pointer = () => pointerOn(cursorSquare());
  return [
    ...Object.entries(DIRECTIONS).flatMap(([name, [dx, dy]]) => [
      key(`arrow${name}`, "Move the cursor", () => {
        const [x, y] = cursorSquare();
        moveCursor([x + dx, y + dy]);
      }),
      key(`shift+arrow${name}`, "Pan", () => panBy([-dx * PAN_PIXELS, -dy * PAN_PIXELS])),
    ]),
    ...Object.entries(SLANTS).map(([name, [dx, dy]]) =>
      key(
        name,
        "Move the cursor aslant",
        () => {
          const [x, y] = middleOf(cursorSquare());
          moveCursor(squareOf([x + dx * Math.SQRT1_2, y + dy * Math.SQRT1_2]));
        },
        () => hasCursor() && !grid.value.square,
      ),
    ),
    key(
      "enter",
      "Click at the cursor",
      () => {
        const tapped = activeTool.peek();
        if (isDragging()) return endDrag(pointer());
        beginDrag(pointer());
        endDrag(pointer());
        if (tapped === activeTool.peek()) tell("tap", pointer());
      },
      hasCursor,
    ),
    key(
      "shift+enter",
      "Shift-click at the cursor",
      () => tell("tap", { ...pointer(), shift: true }),
      hasCursor,
    ),
    key(
      "space",
      "Start or finish a drag at the cursor",
      () => (isDragging() ? endDrag(pointer()) : beginDrag(pointer())),
      hasCursor,
    ),
    key("contextmenu", "Right-click at the cursor", () => tell("menu", pointer()), hasCursor),
    key("escape", "Cancel", () => endDrag(), isDragging, 0),
    key(
      "escape",
      "Cancel",
      () => {
        tool.value = null;
      },
      () => tool.value !== null,
      80,
    ),
    addKey({ key: "+", label: "Zoom in", group, run: () => zoomBy(1.25), when: hasScene }),
    addKey({ key: "-", label: "Zoom out", group, run: () => zoomBy(0.8), when: hasScene }),
    addKey({ key: "0", label: "Fit the map to the screen", group, run: fitBoard, when: hasScene }),
  ];
}

function offerToTool(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  const presses = (event.key === "Enter" || event.key === " ") && target.closest("button, a");
  if (presses || target.closest("input, textarea, select, dialog")) return;
  if (!activeTool.peek()?.key?.(event)) return;
  event.preventDefault();
  invalidate();
}

export function followKeyboard(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const hideCursor = () => {
    gridCursor.value = null;
  };
  canvas.addEventListener("pointerdown", hideCursor, { signal });
  addEventListener("keydown", offerToTool, { signal, capture: true });
  const leaveScenes = computed(() => view.value?.scene?.key).subscribe(hideCursor);
  for (const remove of [leaveScenes, ...addBoardKeys()]) signal.addEventListener("abort", remove);
}
