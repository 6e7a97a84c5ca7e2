import { effect, untracked } from "@preact/signals";
import { panBy, toBoard, zoomBy } from "../camera";
import { creatureAt, hovered } from "../creatures";
import { invalidate } from "../frames";
import { between, distance, type Point } from "../geometry";
import { squareOf } from "../grid";
import { dropStrayClicks } from "./doubleClicks";
import { activeTool, type Pointer, type Tool } from "./tool";

const LONG_PRESS_MS = 550;
/** How far a press may wander and still be a tap, in pixels. */
const slack = (event: PointerEvent) => (event.pointerType === "touch" ? 10 : 5);

let holder: Tool | null = null;

export function pointerAt(
  screen: Point,
  kind: Pointer["kind"],
  event?: MouseEvent | KeyboardEvent,
): Pointer {
  const at = toBoard(screen);
  const ctrl = Boolean(event?.ctrlKey || event?.metaKey);
  return {
    at,
    square: squareOf(at),
    screen,
    kind,
    ctrl,
    shift: !!event?.shiftKey,
    alt: !!event?.altKey,
  };
}

/** Tells the tool in hand. It may keep its state outside signals, so a frame follows. */
export function tell(what: "move" | "tap" | "doubleTap" | "menu", pointer: Pointer): void {
  // A finger never hovers away again, so a name that it raised would stay for good.
  if (what === "move" || what === "tap")
    hovered.value = pointer.kind === "touch" ? null : creatureAt(pointer.at);
  const tool = activeTool.peek();
  if (!tool?.[what]) return;
  tool[what](pointer);
  if (tool.draw || tool.drawUnder) invalidate();
}

export const isDragging = () => holder !== null;

export function beginDrag(pointer: Pointer): void {
  const tool = activeTool.peek();
  holder = tool?.down?.(pointer) && tool === activeTool.peek() ? tool : null;
  invalidate();
}

/** Without a pointer, the drag is given up. */
export function endDrag(pointer?: Pointer): void {
  const tool = holder;
  holder = null;
  if (pointer) tool?.up?.(pointer);
  else tool?.cancel?.();
  invalidate();
}

let inHand: Tool | null = null;
effect(() => {
  const [dropped, taken] = [inHand, activeTool.value];
  inHand = taken;
  untracked(() => {
    endDrag();
    dropped?.exit?.();
  });
});

const placeOf = (event: MouseEvent): Point => [event.clientX, event.clientY];
const pointerOf = (event: MouseEvent) =>
  pointerAt(
    placeOf(event),
    ((event as PointerEvent).pointerType || "mouse") as Pointer["kind"],
    event,
  );

/** Turns mouse, pen and finger into taps, drags, pans and pinches. */
export function followPointers(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  /** The press that may yet be a tap. */
  let still: { from: Point; button: number; again?: boolean } | null = null;
  let taken = false;
  let longPress: number | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, handle, { signal, passive: false });

  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, placeOf(event));
    clearTimeout(longPress);
    endDrag();
    still = pressed.size === 1 ? { from: placeOf(event), button: event.button } : null;
    if (still?.button === 0) beginDrag(pointerOf(event));
    taken = isDragging();
    if (!still || event.pointerType === "mouse" || !activeTool.peek()?.menu) return;
    longPress = window.setTimeout(() => {
      if (!still) return;
      still = null;
      endDrag();
      tell("menu", pointerOf(event));
    }, LONG_PRESS_MS);
  });

  on("mousedown", (event) => {
    if (still) still.again = event.detail > 1;
  });

  dropStrayClicks(() => {
    pressed.clear();
    still = null;
    endDrag();
  }, signal);

  on("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), placeOf(event)];
    if (still && distance(still.from, to) > slack(event)) still = null;
    if (!from || taken) {
      if (from) pressed.set(event.pointerId, to);
      return tell("move", pointerOf(event));
    }
    if (still) return;
    pressed.set(event.pointerId, to);
    panBy([(to[0] - from[0]) / pressed.size, (to[1] - from[1]) / pressed.size]);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      zoomBy((distance(other, to) || 1) / (distance(other, from) || 1), between(other, to, 0.5));
  });

  on("pointerup", (event) => {
    if (!pressed.delete(event.pointerId)) return;
    const [pointer, button] = [{ ...pointerOf(event), again: still?.again }, still?.button];
    const tool = activeTool.peek();
    still = null;
    endDrag(pointer);
    if (tool !== activeTool.peek()) return;
    if (button === 0) tell("tap", pointer);
    if (button === 2) tell("menu", pointer);
  });

  on("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    still = null;
    endDrag();
  });

  on("pointerleave", (event) => {
    // A lifted finger "leaves" too, and must not wipe the preview that its tap made.
    if (event.pointerType === "touch") return;
    hovered.value = null;
    activeTool.peek()?.leave?.();
    invalidate();
  });

  on("dblclick", (event) => tell("doubleTap", pointerOf(event)));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A pinch on a trackpad arrives as a small turn of the wheel with Control held.
    const speed = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015;
    zoomBy(Math.exp(-pixels * speed), placeOf(event));
  });
}
