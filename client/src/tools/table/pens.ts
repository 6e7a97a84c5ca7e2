import { signal } from "@preact/signals";
import {
  camera,
  distance,
  fromPlane,
  grid,
  type Point,
  type TemplateShape,
  type Tool,
  toPlane,
  wholeLength,
} from "../../board";
import { type Drawing, newId, role, view, you } from "../../connection";
import { refuse } from "../../ui/refusal";
import { act } from "../act";
import { drawMark, touches } from "./marks";

export const INKS = {
  Gold: "#f2c14e",
  Red: "#ff6b5a",
  Green: "#6fdc8c",
  Blue: "#6fb1ff",
  Violet: "#c792ff",
  White: "#f6efe0",
};
const MOST_POINTS = 2000;
const ERASER_PIXELS = 12;

export const ink = signal(INKS.Gold);
export const labelText = signal("");
export const templateName = signal("");
export const templateShape = signal<TemplateShape>("burst");

/** What is being drawn, and what has been sent but has not come back in the view yet. */
const sketch = signal<Drawing | null>(null);
const sent = signal<Drawing[]>([]);

const rounded = ([x, y]: Point): Point => [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
const drawing = (shape: Drawing["shape"], points: Point[], text = ""): Drawing => ({
  shape,
  points: points.map((point) => rounded(toPlane(point))),
  colour: ink.peek(),
  text,
});

async function keep(finished: Drawing | null): Promise<void> {
  sketch.value = null;
  if (!finished) return;
  sent.value = [...sent.value, finished];
  await act({ type: "draw", id: newId(), drawing: finished });
  sent.value = sent.value.filter((other) => other !== finished);
}

const sketching = {
  cursor: "crosshair",
  cancel: () => keep(null),
  up: () => keep(sketch.value),
  draw(ctx, pixel) {
    for (const each of [...sent.value, sketch.value]) if (each) drawMark(ctx, pixel, each);
  },
} satisfies Partial<Tool>;

export const pen: Tool = {
  ...sketching,
  name: "Pen",
  down({ at }) {
    sketch.value = drawing("freehand", [at]);
    return true;
  },
  move({ at }) {
    const points = sketch.value?.points.map(fromPlane);
    if (!points || points.length >= MOST_POINTS) return;
    if (distance(at, points.at(-1) as Point) * camera.value.scale > 3)
      sketch.value = drawing("freehand", [...points, at]);
  },
};

export const labeller: Tool = {
  ...sketching,
  name: "Label",
  tap({ at }) {
    const text = labelText.value.trim();
    if (text) keep(drawing("label", [at], text));
    else refuse({ message: "Type the label’s text first, then choose its place." });
  },
};

const template = (from: Point, aim: Point) =>
  drawing(templateShape.value, [from, wholeLength(from, aim)], templateName.value.trim());

export const templater: Tool = {
  ...sketching,
  name: "Template",
  down(pointer) {
    sketch.value = template(
      grid.value.templateOrigin(pointer.at, templateShape.value === "burst"),
      pointer.at,
    );
    return true;
  },
  move({ at }) {
    const from = sketch.value?.points.map(fromPlane)[0];
    if (from) sketch.value = template(from, at);
  },
};

/** The GM may erase anybody's marks, and a player their own. */
export const erasable = () =>
  Object.entries(view.value?.marks ?? {}).filter(
    ([, { seat }]) => role.value === "gm" || seat === you.value?.seat,
  );

export const erase = (ids: string[]) => ids.length && act({ type: "erase", ids });

let sweep: { at: Point; ids: Set<string> } | null = null;

function sweepTo(at: Point): void {
  if (!sweep) return;
  for (const [id, mark] of erasable())
    if (touches(mark.drawing, sweep.at, at, ERASER_PIXELS / camera.value.scale)) sweep.ids.add(id);
  sweep.at = at;
}

export const eraser: Tool = {
  name: "Eraser",
  cursor: "cell",
  down({ at }) {
    sweep = { at, ids: new Set() };
    sweepTo(at);
    return true;
  },
  move: ({ at }) => sweepTo(at),
  up() {
    erase([...(sweep?.ids ?? [])]);
    sweep = null;
  },
  cancel() {
    sweep = null;
  },
  draw(ctx, pixel) {
    for (const [id, mark] of erasable())
      if (sweep?.ids.has(id)) drawMark(ctx, pixel, { ...mark.drawing, colour: "#555b66" });
  },
};
