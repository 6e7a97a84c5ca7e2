/** What the GM's tools have in common: following the pointer, and telling a tap from a drag. */
import { signal } from "@preact/signals";
import { camera, distance, type Pointer, type Tool } from "../board";

/** Where the pointer is, while one of the GM's tools is in hand. */
export const hover = signal<Pointer | null>(null);
/** Where the button went down, once the pointer has left that spot. */
export const dragFrom = signal<Pointer | null>(null);

/** How near, in squares, the pointer must come to something to take hold of it. */
export const reachOf = ({ kind }: Pointer) => (kind === "touch" ? 18 : 9) / camera.peek().scale;

interface Gesture extends Omit<Tool, "down" | "move" | "up" | "leave"> {
  /** Return false to leave the drag to panning. */
  press?(pointer: Pointer): boolean;
  /** Each step of a drag. */
  drag?(from: Pointer, to: Pointer): void;
  /** The end of a drag that went somewhere. One that did not is a `tap`. */
  drop?(from: Pointer, to: Pointer): void;
}

export function gesture({ press, drag, drop, tap, cancel, exit, ...rest }: Gesture): Tool {
  let pressed: Pointer | null = null;
  let dropped = false;
  const release = () => {
    pressed = null;
    dragFrom.value = null;
  };
  return {
    cursor: "crosshair",
    ...rest,
    down(pointer) {
      hover.value = pointer;
      dropped = false;
      pressed = drop && (press?.(pointer) ?? true) ? pointer : null;
      return pressed !== null;
    },
    move(pointer) {
      const last = dragFrom.peek() ? hover.peek() : pressed;
      hover.value = pointer;
      if (pressed && distance(pressed.at, pointer.at) > reachOf(pointer) * 0.6) {
        dragFrom.value = pressed;
      }
      if (last && dragFrom.peek()) drag?.(last, pointer);
    },
    up(pointer) {
      const from = dragFrom.peek();
      dropped = from !== null;
      if (from) drop?.(from, pointer);
      release();
    },
    tap(pointer) {
      if (!dropped) tap?.(pointer);
      dropped = false;
    },
    leave() {
      hover.value = null;
    },
    cancel() {
      release();
      cancel?.();
    },
    exit() {
      hover.value = null;
      exit?.();
    },
  };
}
