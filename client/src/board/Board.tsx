import { effect } from "@preact/signals";
import { Maximize, Minus, Plus } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasBoard, isStill, view } from "../connection";
import { IconButton } from "../ui/Button";
import { catchDroppedFocus } from "../ui/focus";
import { camera, gliding, origin, windowSize, zoomBy } from "./camera";
import type { Context } from "./drawing/canvas";
import { paintWith } from "./frames";
import { fitBoard, greetScenes } from "./home";
import { followKeyboard } from "./input/keyboard";
import { followPointers } from "./input/pointers";
import { activeTool } from "./input/tool";
import { animating } from "./motion/queue";
import { Notices } from "./Notices";
import { paintBoard } from "./paint";
import "./board.css";

function mount(canvas: HTMLCanvasElement): () => void {
  const ctx = canvas.getContext("2d", { alpha: false }) as Context;
  const stop = new AbortController();
  followPointers(canvas, stop.signal);
  followKeyboard(canvas, stop.signal);
  catchDroppedFocus(canvas, stop.signal);
  const sizes = new ResizeObserver(() => {
    windowSize.value = [canvas.clientWidth, canvas.clientHeight];
  });
  sizes.observe(canvas);
  paintWith(() => paintBoard(ctx));
  const effects = [
    greetScenes(),
    effect(() => {
      const cursor = activeTool.value?.cursor;
      canvas.style.cursor = (typeof cursor === "function" ? cursor() : cursor) ?? "grab";
    }),
    // Where the squares are, for programs that drive the page: the corner's x and y, and a side.
    effect(() => {
      canvas.dataset.grid = view.value?.scene
        ? [...origin.value, camera.value.scale].join(" ")
        : "";
      canvas.setAttribute("aria-busy", String(animating.value || gliding.value));
    }),
  ];
  return () => {
    for (const dispose of effects) dispose();
    stop.abort();
    sizes.disconnect();
    paintWith(null);
  };
}

function ZoomButtons() {
  if (!hasBoard.value) return null;
  return (
    <div class="zoom floating">
      <IconButton icon={Plus} label="Zoom in" shortcut="+" onClick={() => zoomBy(1.25)} />
      <IconButton icon={Minus} label="Zoom out" shortcut="-" onClick={() => zoomBy(0.8)} />
      <IconButton icon={Maximize} label="Fit the map" shortcut="0" onClick={fitBoard} />
    </div>
  );
}

/** The map, filling the window. A `bare` one has no buttons on it. */
export function Board({ bare = false }: { bare?: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => mount(canvas.current as HTMLCanvasElement), []);
  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys */}
      <canvas
        ref={canvas}
        class="board"
        data-covered={isStill.value}
        tabIndex={0}
        role="application"
        aria-label="The board"
        aria-activedescendant="board-cursor"
      >
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: Orca hands over its keys in a grid's cell, but not on an application itself */}
        <table role="grid" aria-label="The board">
          <tbody>
            <tr>
              <td id="board-cursor">Arrows move the cursor, and question mark lists every key.</td>
            </tr>
          </tbody>
        </table>
      </canvas>
      {!bare && <ZoomButtons />}
      <Notices />
    </>
  );
}
