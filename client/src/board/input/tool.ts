import { computed, signal } from "@preact/signals";
import type { Point, Square } from "../geometry";

export interface Pointer {
  /** On the board, in squares. The keyboard's cursor is at the middle of its square. */
  at: Point;
  square: Square;
  /** In the window, in CSS pixels. */
  screen: Point;
  kind: "mouse" | "touch" | "pen" | "keyboard";
  shift: boolean;
  alt: boolean;
  /** Control, or Command on a Mac. */
  ctrl: boolean;
  /** The second click of a double click, or a later one. */
  again?: boolean;
}

/**
 * Draws in squares; `pixel` is the width of one CSS pixel in squares. The context is saved and
 * restored around it, and the board draws again whenever a signal that it read changes.
 */
export type Painter = (ctx: CanvasRenderingContext2D, pixel: number) => void;

/** What the pointer, a finger or the keyboard's cursor does on the board. */
export interface Tool {
  name: string;
  /** A CSS cursor. A function may read signals. */
  cursor?: string | (() => string);
  /** Where the keyboard's cursor first appears, when no creature is picked or has the turn. */
  start?(): Square | undefined;
  /** Return true to take the drag; otherwise dragging pans. On the keyboard, Space. */
  down?(pointer: Pointer): boolean;
  /** Hovering, dragging, or the keyboard's cursor moving. */
  move?(pointer: Pointer): void;
  /** The end of a drag that `down` took. On the keyboard, Space again. */
  up?(pointer: Pointer): void;
  /** A drag that `down` took is given up: Escape, a second finger, or another tool. */
  cancel?(): void;
  /** A press and release in one place (after `up`, if `down` took it), or Enter. */
  tap?(pointer: Pointer): void;
  /** Follows the second `tap` of a double click. */
  doubleTap?(pointer: Pointer): void;
  /** A right click, a long press, or the menu key. */
  menu?(pointer: Pointer): void;
  /** The pointer left the board. */
  leave?(): void;
  /** Hears keys before anything else does, unless a field has them. Return true to take one. */
  key?(event: KeyboardEvent): boolean;
  /** Over the ground and the fog, under the tokens. */
  drawUnder?: Painter;
  /** Over everything. */
  draw?: Painter;
  /** Another tool has taken its place. */
  exit?(): void;
}

/** The tool that was picked up. Escape puts it down. */
export const tool = signal<Tool | null>(null);
/** The tool in hand when no other is. */
export const restingTool = signal<Tool | null>(null);
export const activeTool = computed(() => tool.value ?? restingTool.value);
