import { computed, signal } from "@preact/signals";
import {
  circle,
  colours,
  distance,
  drawLabel,
  feetAlong,
  fill,
  grid,
  inUnits,
  measures,
  type Point,
  polyline,
  stroke,
  type Tool,
} from "../../board";

/** The points that are fixed, and the one that follows the pointer. */
const pinned = signal<Point[]>([]);
const loose = signal<Point | null>(null);
let dragging = false;

const chain = computed(() =>
  pinned.value.length && loose.value ? [...pinned.value, loose.value] : pinned.value,
);
export const measured = computed(() => feetAlong(chain.value, measures.value));

export function clearRuler(): void {
  [pinned.value, loose.value, dragging] = [[], null, false];
}

let pressedAt: Point = [0, 0];

/** A drag measures one line; taps measure a path with corners. Only its owner sees it. */
export const ruler: Tool = {
  name: "Ruler",
  cursor: "crosshair",
  down({ at }) {
    [pressedAt, dragging] = [grid.value.rest(at), true];
    return true;
  },
  move({ at }) {
    const here = grid.value.rest(at);
    if (dragging && distance(here, pressedAt) > 0.1) pinned.value = [pressedAt];
    loose.value = here;
  },
  up({ at }) {
    dragging = false;
    pinned.value = [...pinned.value, grid.value.rest(at)];
  },
  cancel: clearRuler,
  menu: clearRuler,
  exit: clearRuler,
  leave() {
    loose.value = null;
  },
  draw(ctx, pixel) {
    const end = chain.value.at(-1);
    if (!end) return;
    const line = polyline(chain.value);
    ctx.lineCap = ctx.lineJoin = "round";
    stroke(ctx, line, colours.night, 6 * pixel);
    stroke(ctx, line, colours.ink, 3 * pixel);
    for (const point of chain.value) {
      fill(ctx, circle(point, 6.5 * pixel), colours.night);
      fill(ctx, circle(point, 4.5 * pixel), colours.ink);
    }
    drawLabel(ctx, pixel, inUnits(measured.value), [end[0], end[1] - 24 * pixel], { size: 15 });
  },
};
