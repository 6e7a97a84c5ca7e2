import { between, distance, FEET, type Footprint, type Point } from "../geometry";
import type { GridKind } from "./grid";
import { SquareGrid } from "./squares";

type Barrier = { from: Point; to: Point; state?: string | null };

/** A token that is held back by a wall stops this far from it, in cells. */
const CLEARANCE = 0.2;

/** How much of the way from `start` to `end` is gone on meeting a barrier, or Infinity. */
function meeting(start: Point, end: Point, { from, to }: Barrier): number {
  const [dx, dy, ex, ey] = [end[0] - start[0], end[1] - start[1], to[0] - from[0], to[1] - from[1]];
  const [x, y, turn] = [from[0] - start[0], from[1] - start[1], dx * ey - dy * ex];
  const [part, along] = [(x * ey - y * ex) / turn, (x * dy - y * dx) / turn];
  return part >= 0 && part <= 1 && along >= 0 && along <= 1 ? part : Infinity;
}

/** A map with no grid. It is kept on squares, and a token's `offset` sets it off their centres. */
export class NoGrid extends SquareGrid {
  override readonly kind: GridKind = "none";
  private readonly centres = new WeakMap<Footprint, Point>();

  constructor(private readonly walls: readonly Barrier[] = []) {
    super();
  }

  /** A creature sees from the centre of its square, so its token is never drawn beyond a wall. */
  override centreOf(body: Footprint): Point {
    const middle = super.centreOf(body);
    if (!body.offset) return middle;
    const known = this.centres.get(body);
    if (known) return known;
    const wanted: Point = [middle[0] + body.offset[0], middle[1] + body.offset[1]];
    let part = Infinity;
    for (const wall of this.walls)
      if (wall.state !== "open") part = Math.min(part, meeting(middle, wanted, wall));
    const short = Math.max(0, part - CLEARANCE / distance(middle, wanted));
    const centre = part > 1 ? wanted : between(middle, wanted, short);
    this.centres.set(body, centre);
    return centre;
  }

  override covers(body: Footprint, [x, y]: Point): boolean {
    const [across, down] = this.centreOf(body);
    return Math.abs(x - across) <= body.span[0] / 2 && Math.abs(y - down) <= body.span[1] / 2;
  }

  override feetAlong(points: readonly Point[]): number {
    const legs = points.slice(1).map((point, index) => distance(points[index] as Point, point));
    return Math.round(FEET * legs.reduce((sum, leg) => sum + leg, 0));
  }

  override rest(point: Point): Point {
    return point;
  }

  override snap(point: Point): Point {
    return point;
  }

  override templateOrigin(point: Point): Point {
    return point;
  }

  override dropped(body: Footprint, [x, y]: Point, grip?: Point): Footprint {
    const [held, { span }] = [this.centreOf(body), body];
    const middle: Point = grip ? [x + held[0] - grip[0], y + held[1] - grip[1]] : [x, y];
    const at = this.placeAround(middle, span);
    const [across, down] = super.centreOf({ at, span });
    return { at, span, offset: this.toPlane([middle[0] - across, middle[1] - down]) };
  }
}
