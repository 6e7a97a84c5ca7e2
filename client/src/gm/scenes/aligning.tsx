/** Laying the grid on a picture's own squares or hexes. Nothing is sent until the GM is content. */

import { computed, signal } from "@preact/signals";
import {
  boxAround,
  camera,
  distance,
  fromPlane,
  GRIDS,
  type GridKind,
  grid,
  gridLines,
  onScreen,
  type Point,
  type Pointer,
  polyline,
  type Segment,
  segmentsPath,
  stroke,
  tool,
  toPlane,
} from "../../board";
import { Button } from "../../ui/Button";
import { NumberField } from "../../ui/Field";
import { Segments } from "../../ui/Segments";
import { counted } from "../../ui/words";
import { bound } from "../controls/bound";
import { Hint } from "../controls/Hint";
import { dragFrom, gesture, hover } from "../gesture";
import { order } from "../orders";
import { roundTo } from "../plane";
import { putDown } from "../rail";
import { area, ink, knob, rectangle } from "../sketch";
import { scene } from "../table";
import { GridField, hasChoiceOfGrid } from "./choosing";
import {
  type Grid,
  gridOfBox,
  gridOfCount,
  hexesOfLine,
  hexesStretched,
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
const kind = signal<GridKind>("squares");
const onHexes = computed(() => !GRIDS[kind.value].square);
const count = signal(3);
/** The corner or the centre that the drag began at, in the picture's pixels. */
const anchor = signal<Point | null>(null);

const laid = computed(() => scene.value?.picture ?? { ...draft.peek(), width: 1, height: 1 });
const extent = (): Point => [laid.value.width, laid.value.height];

function pixelAt(pointer: Pointer): Point {
  const [{ square, offset }, at] = [laid.value, toPlane(pointer.at)];
  return [offset[0] + at[0] * square[0], offset[1] + at[1] * square[1]];
}

function onBoard([x, y]: Point): Point {
  const { square, offset } = laid.value;
  const [across, down] = [(x - offset[0]) / square[0], (y - offset[1]) / square[1]];
  return fromPlane([across, down]);
}

function propose(rough: Grid, marks: Point[]): void {
  const slack = (SLACK * laid.value.square[0]) / camera.value.scale;
  draft.value = wholeGrid(extent(), rough, marks, slack) ?? rough;
}

function drawGrid(ctx: CanvasRenderingContext2D, pixel: number): void {
  const { square, offset } = draft.value;
  const [[left, top], [right, bottom]] = [onBoard([0, 0]), onBoard(extent())];
  const [x0, y0] = onBoard(offset);
  const [across, down] = fromPlane([
    square[0] / laid.value.square[0],
    square[1] / laid.value.square[1],
  ]);
  if (!(Math.min(across, down) > FINEST_DRAWN * (onHexes.value ? 2 : 1) * pixel)) return;
  if (onHexes.value) {
    const [hexes, shown] = [GRIDS[kind.value], onScreen.value];
    const [wide, high] = [across / hexes.scale[0], down / hexes.scale[1]];
    const own = (x: number, y: number): Point => [(x - x0) / wide, (y - y0) / high];
    const box = boxAround(own(shown.left, shown.top), own(shown.right, shown.bottom));
    ctx.clip(rectangle([left, top], [right, bottom]));
    ctx.transform(wide, 0, 0, high, x0, y0);
    stroke(ctx, gridLines(hexes, box), PROPOSED, (1.5 * pixel) / wide);
    return;
  }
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
    if (onHexes.value) {
      const { kind: found, ...hexes } = hexesOfLine(a, b, count.value);
      if (Math.min(...hexes.square) >= 1)
        [kind.value, draft.value, anchor.value] = [found, hexes, a];
      return;
    }
    const rough = gridOfBox(a, b, count.value);
    if (Math.min(...rough.square) < 1) return;
    anchor.value = a;
    propose(rough, [a, b]);
  },
  tap(pointer) {
    const [from, far] = [anchor.value, pixelAt(pointer)];
    if (!from || distance(from, far) < draft.value.square[0] * 3) return;
    if (onHexes.value) draft.value = hexesStretched(kind.value, draft.value, from, far);
    else propose(stretched(draft.value, from, far), [from, far]);
  },
  draw(ctx, pixel) {
    const [from, to] = [dragFrom.value, hover.value];
    if (from && to && onHexes.value) return ink(ctx, pixel, polyline([from.at, to.at]), PROPOSED);
    if (from && to) return area(ctx, pixel, rectangle(from.at, to.at), PROPOSED);
    if (anchor.value) knob(ctx, pixel, onBoard(anchor.value), PROPOSED);
    drawGrid(ctx, pixel);
  },
});

export function startAligning(): void {
  const { square, offset } = laid.value;
  kind.value = grid.value.kind;
  draft.value = onHexes.value ? { square, offset } : normalised(laid.value);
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

function hint(): string {
  const many = count.value;
  if (!onHexes.value)
    return anchor.value
      ? "If the blue grid drifts, click a corner of the map’s own squares far from the dot."
      : `Drag a box round ${many} × ${many} of the map’s own squares, or type.`;
  return anchor.value
    ? "If the blue grid drifts, click the middle of one of the map’s hexes far from the dot."
    : `Drag from the middle of one of the map’s own hexes to the middle of the one ${counted(many, "step")} away in a straight line, or type.`;
}

function changeKind(to: GridKind): void {
  const step = draft.value.square[0] / GRIDS[kind.value].scale[0];
  draft.value = { ...draft.value, square: roundTo(GRIDS[to].fromPlane([step, step]), 0.001) };
  [kind.value, anchor.value] = [to, null];
}

export function AligningOptions() {
  const { square, offset } = draft.value;
  const [width, height] = extent();
  const change = (part: Partial<Grid>) => {
    draft.value = { ...draft.value, ...part };
  };
  const { scale } = GRIDS[kind.value];
  const cells = onHexes.value ? "Hexes" : "Squares";
  // Cells are regular, unless the GM says otherwise by typing the second figure.
  const resize = (sides: Point, axis: 0 | 1) =>
    change({ square: axis ? sides : roundTo([sides[0], (sides[0] * scale[1]) / scale[0]], 0.001) });
  const apply = async (event: Event) => {
    event.preventDefault();
    const laying = onHexes.value ? draft.value : withEdges(normalised(draft.value));
    const first =
      kind.value === grid.value.kind ? [] : [{ type: "set_grid" as const, grid: kind.value }];
    if (await order(...first, { type: "align_grid", ...laying })) putDown();
  };
  return (
    <form class="stack" onSubmit={apply}>
      {hasChoiceOfGrid.value && <GridField value={kind.value} onChange={changeKind} />}
      <Hint>{hint()}</Hint>
      <Segments
        label={onHexes.value ? "Steps in the line" : "Squares in the box"}
        options={[1, 3, 5, 10].map(
          (each) => [each, onHexes.value ? `${each}` : `${each}×${each}`] as const,
        )}
        {...bound(count)}
      />
      <Pair
        labels={[`${cells} across`, `${cells} down`]}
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
