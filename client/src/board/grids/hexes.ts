/** Hexes, in rows or in columns: the one is the other with x and y swapped. */
import { between, FEET, type Footprint, type Point, type Square } from "../geometry";
import { Grid, nearest } from "./grid";

const ROW = Math.sqrt(3) / 2;
/** These three are for rows, on the plane, as the server has them. */
const CORNERS: Point[] = [
  [0, -0.667],
  [0.5, -0.333],
  [0.5, 0.333],
  [0, 0.667],
  [-0.5, 0.333],
  [-0.5, -0.333],
];
const AXIAL_STEPS: Point[] = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];
/** By span: the first and last q of each row of a footprint of 1, 3, 7, 12 or 19 hexes. */
const ROWS: Point[][] = [
  [[0, 0]],
  [
    [0, 1],
    [0, 0],
  ],
  [
    [0, 1],
    [-1, 1],
    [-1, 0],
  ],
  [
    [0, 2],
    [-1, 2],
    [-1, 1],
    [-1, 0],
  ],
  [
    [0, 2],
    [-1, 2],
    [-2, 2],
    [-2, 1],
    [-2, 0],
  ],
];
/** By span: the width of a token that fills its hexes without hiding their neighbours. */
const WIDTHS = [1, 1.7, 2.6, 3.3, 4.3];

export class HexGrid extends Grid {
  readonly words: [string, string] = ["hex", "hexes"];
  override readonly scale: Point;
  override readonly square = false;
  private readonly inRows: boolean;

  constructor(readonly kind: "hex-rows" | "hex-columns") {
    super();
    this.inRows = kind === "hex-rows";
    this.scale = this.turned([1, ROW]);
  }

  /** Between this grid's x and y, and those of hexes in rows. */
  private turned(pair: Point): Point {
    return this.inRows ? pair : [pair[1], pair[0]];
  }

  private axial(cell: Square): Point {
    const [x, y] = this.turned(cell);
    return [x - (y >> 1), y];
  }

  private cell(q: number, r: number): Square {
    return this.turned([q + (r >> 1) + 0, r + 0]);
  }

  private steps(from: Square, to: Square): number {
    const [[q, r], [toQ, toR]] = [this.axial(from), this.axial(to)];
    return Math.max(Math.abs(toQ - q), Math.abs(toR - r), Math.abs(toQ - q + toR - r));
  }

  centre(cell: Square): Point {
    const [x, y] = this.turned(cell);
    return this.turned([x + 0.25 + (y & 1) / 2, (y + 0.5) * ROW]);
  }

  cellAt(point: Point): Square {
    const [x, y] = this.turned(point);
    const r = y / ROW - 0.5;
    const q = x - 0.25 - r / 2;
    const [roundQ, roundR, roundSum] = [Math.round(q), Math.round(r), Math.round(q + r)];
    const [offQ, offR] = [Math.abs(roundQ - q), Math.abs(roundR - r)];
    if (Math.abs(roundSum - q - r) >= Math.max(offQ, offR)) return this.cell(roundQ, roundR);
    return offQ > offR
      ? this.cell(roundSum - roundR, roundR)
      : this.cell(roundQ, roundSum - roundQ);
  }

  corners(cell: Square): Point[] {
    const [x, y] = this.turned(this.centre(cell));
    const around = CORNERS.map(([dx, dy]) => this.turned([x + dx, y + dy * ROW]));
    return this.inRows ? around : around.reverse();
  }

  beyondSides(cell: Square): Square[] {
    const [q, r] = this.axial(cell);
    const around = AXIAL_STEPS.map(([dq, dr]) => this.cell(q + dq, r + dr));
    return this.inRows ? around : [...around.slice(0, 5).reverse(), around[5] as Square];
  }

  line(from: Square, to: Square): Square[] {
    const count = this.steps(from, to);
    // A line along the edge between two hexes is nudged, so that it always takes the same side.
    const [dx, dy] = this.fromPlane(this.turned([0.005, 0.002]));
    return Array.from({ length: count }, (_, step) => {
      const [x, y] = between(this.centre(from), this.centre(to), (step + 1) / count);
      return this.cellAt([x + dx, y + dy]);
    });
  }

  moved(cell: Square, from: Square, to: Square): Square {
    const [[q, r], start, end] = [this.axial(cell), this.axial(from), this.axial(to)];
    return this.cell(q + end[0] - start[0], r + end[1] - start[1]);
  }

  cells({ at, span }: Footprint): Square[] {
    const [q, r] = this.axial(at);
    return (ROWS[span[0] - 1] ?? [[0, 0]]).flatMap(([first, last], row) =>
      Array.from({ length: last - first + 1 }, (_, step) => this.cell(q + first + step, r + row)),
    );
  }

  sizeOf({ span }: Pick<Footprint, "span">): Point {
    const width = WIDTHS[span[0] - 1] ?? 1;
    return [width, width];
  }

  placeAround([x, y]: Point, span: Point): Square {
    const [first, middle] = [this.centre([0, 0]), this.centreOf({ at: [0, 0], span })];
    return this.cellAt([x + first[0] - middle[0], y + first[1] - middle[1]]);
  }

  feetAlong(points: readonly Point[]): number {
    const cells = points.map((point) => this.cellAt(point));
    const legs = cells.slice(1).map((cell, index) => this.steps(cells[index] as Square, cell));
    return FEET * legs.reduce((sum, leg) => sum + leg, 0);
  }

  /** To a corner or a centre. */
  snap(point: Point): Point {
    return nearest([this.cornerNear(point), this.rest(point)], point);
  }

  wholeShift([dx, dy]: Point): Point {
    const [x, y] = this.centre([0, 0]);
    const [toX, toY] = this.rest([x + dx, y + dy]);
    return [toX - x, toY - y];
  }

  eyes(body: Footprint): Square[] {
    return this.cells(body);
  }
}
