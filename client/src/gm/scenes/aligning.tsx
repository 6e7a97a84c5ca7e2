/** Laying the grid on a picture's own squares. Nothing is sent until the GM is content. */
import { computed, signal } from "@preact/signals";
import {
  camera,
  distance,
  onScreen,
  type Point,
  type Pointer,
  type Segment,
  segmentsPath,
  stroke,
  tool,
} from "../../board";
import { Button } from "../../ui/Button";
import { NumberField } from "../../ui/Field";
import { Segments } from "../../ui/Segments";
import { bound } from "../controls/bound";
import { Hint } from "../controls/Hint";
import { dragFrom, gesture, hover } from "../gesture";
import { order } from "../orders";
import { roundTo } from "../plane";
import { putDown } from "../rail";
import { area, knob, rectangle } from "../sketch";
import { scene } from "../table";
import {
  type Grid,
  gridOfBox,
  gridOfCount,
  normalised,
  stretched,
  wholeGrid,
  withEdges,
} from "./fitting";

const PROPOSED = "#4fe3ff";
/** How far a careful hand misses by, in pixels of the screen. */
const SLACK = 3;
/** A finer grid than this, in pixels of the screen, would only hide the picture. */
const FINEST_DRAWN = 5;

const draft = signal<Grid>({ square: [70, 70], offset: [0, 0] });
const count = signal(3);
/** The corner that the box was drawn from, in the picture's pixels. */
const anchor = signal<Point | null>(null);

const laid = computed(() => scene.value?.picture ?? { ...draft.peek(), width: 1, height: 1 });
const extent = (): Point => [laid.value.width, laid.value.height];

function pixelAt({ at }: Pointer): Point {
  const { square, offset } = laid.value;
  return [offset[0] + at[0] * square[0], offset[1] + at[1] * square[1]];
}

function onBoard([x, y]: Point): Point {
  const { square, offset } = laid.value;
  return [(x - offset[0]) / square[0], (y - offset[1]) / square[1]];
}

function propose(rough: Grid, marks: Point[]): void {
  const slack = (SLACK * laid.value.square[0]) / camera.value.scale;
  draft.value = wholeGrid(extent(), rough, marks, slack) ?? rough;
}

function drawGrid(ctx: CanvasRenderingContext2D, pixel: number): void {
  const { square, offset } = draft.value;
  const [[left, top], [right, bottom]] = [onBoard([0, 0]), onBoard(extent())];
  const [x0, y0] = onBoard(offset);
  const [across, down] = [square[0] / laid.value.square[0], square[1] / laid.value.square[1]];
  if (!(Math.min(across, down) > FINEST_DRAWN * pixel)) return;
  const lines: Segment[] = [];
  for (let x = x0; x <= Math.min(right, onScreen.value.right); x += across) {
    lines.push({ from: [x, top], to: [x, bottom] });
  }
  for (let y = y0; y <= Math.min(bottom, onScreen.value.bottom); y += down) {
    lines.push({ from: [left, y], to: [right, y] });
  }
  stroke(ctx, segmentsPath(lines), PROPOSED, 1.5 * pixel);
}

export const aligningTool = gesture({
  name: "Align the grid",
  drop(from, to) {
    const [a, b] = [pixelAt(from), pixelAt(to)];
    const rough = gridOfBox(a, b, count.value);
    if (Math.min(...rough.square) < 1) return;
    anchor.value = a;
    propose(rough, [a, b]);
  },
  tap(pointer) {
    const [from, far] = [anchor.value, pixelAt(pointer)];
    if (!from || distance(from, far) < draft.value.square[0] * 3) return;
    propose(stretched(draft.value, from, far), [from, far]);
  },
  draw(ctx, pixel) {
    const [from, to] = [dragFrom.value, hover.value];
    if (from && to) return area(ctx, pixel, rectangle(from.at, to.at), PROPOSED);
    drawGrid(ctx, pixel);
    if (anchor.value) knob(ctx, pixel, onBoard(anchor.value), PROPOSED);
  },
});

export function startAligning(): void {
  draft.value = normalised(laid.value);
  anchor.value = null;
  tool.value = aligningTool;
}

interface PairProps {
  labels: [string, string];
  value: Point;
  onChange(value: Point, axis: 0 | 1): void;
  positive?: boolean;
}

function Pair({ labels, value, onChange, positive }: PairProps) {
  return (
    <div class="gm-pair">
      {([0, 1] as const).map((axis) => (
        <NumberField
          key={axis}
          label={labels[axis]}
          step="any"
          value={value[axis]}
          onChange={(typed) => {
            if (typed === null || (positive && typed <= 0)) return;
            onChange(axis ? [value[0], typed] : [typed, value[1]], axis);
          }}
        />
      ))}
    </div>
  );
}

export function AligningOptions() {
  const { square, offset } = draft.value;
  const [width, height] = extent();
  const change = (part: Partial<Grid>) => {
    draft.value = { ...draft.value, ...part };
  };
  // Squares are square, unless the GM says otherwise by typing the second figure.
  const resize = (sides: Point, axis: 0 | 1) =>
    change({ square: axis ? sides : [sides[0], sides[0]] });
  const apply = async (event: Event) => {
    event.preventDefault();
    if (await order({ type: "align_grid", ...withEdges(normalised(draft.value)) })) putDown();
  };
  return (
    <form class="stack" onSubmit={apply}>
      <Hint>
        {anchor.value
          ? "If the blue grid drifts, click a corner of the map’s own squares far from the dot."
          : `Drag a box round ${count.value} × ${count.value} of the map’s own squares, or type.`}
      </Hint>
      <Segments
        label="Squares in the box"
        options={[1, 3, 5, 10].map((each) => [each, `${each}×${each}`] as const)}
        {...bound(count)}
      />
      <Pair
        labels={["Squares across", "Squares down"]}
        positive
        value={roundTo([width / square[0], height / square[1]], 0.01)}
        onChange={(counts, axis) => resize(gridOfCount(extent(), counts).square, axis)}
      />
      <Pair labels={["Width (px)", "Height (px)"]} positive value={square} onChange={resize} />
      <Pair
        labels={["From left (px)", "From top (px)"]}
        value={offset}
        onChange={(offset) => change({ offset })}
      />
      <div class="gm-pair">
        <Button small onClick={putDown}>
          Cancel
        </Button>
        <Button small kind="primary" type="submit">
          Apply
        </Button>
      </div>
    </form>
  );
}
