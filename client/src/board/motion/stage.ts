import { signal } from "@preact/signals";
import type { CreatureView, FigureView, View } from "../../connection";
import { invalidate, reducedMotion } from "../frames";
import { between, type Footprint, type Point } from "../geometry";
import { centreOf } from "../grid";

/** A creature as it is drawn. Of one that only crosses a doorway, no more than its figure is known. */
export type Token = Omit<FigureView, "id"> & Partial<CreatureView>;
export type Cast = ReadonlyMap<string, Token>;
/** `part` runs from 0 to 1 over the flourish's life. */
export type Flourish = (ctx: CanvasRenderingContext2D, pixel: number, part: number) => void;

/** The view that is drawn, which is behind the true one while events are being played. */
export const staged = signal<View | null>(null);
export const cast = signal<Cast>(new Map());

/** With reduced motion a flourish is shown still, as it looks at this part of its life. */
const STILL = 0.55;

type Timed = { start: number; ms: number };
const walks = new Map<string, Timed & { path: Point[]; offset: Footprint["offset"] }>();
let flourishes: (Timed & { paint: Flourish; slot?: string })[] = [];

const partOf = ({ start, ms }: Timed) => (performance.now() - start) / ms;

export function recast(id: string, token: Token | null): void {
  const next = new Map(cast.peek());
  if (token) next.set(id, token);
  else next.delete(id);
  cast.value = next;
}

/** Draws a token along `path`, which ends where it already stands. It sets out from `offset`. */
export function walk(id: string, path: Point[], ms: number, offset?: Footprint["offset"]): void {
  if (!reducedMotion.matches && path.length > 1)
    walks.set(id, { path, ms, offset, start: performance.now() });
  invalidate();
}

/** The ms until the last walker arrives. */
export const walkingFor = () =>
  Math.max(0, ...[...walks.values()].map((each) => each.ms * (1 - partOf(each))));

/** Where the middle of a token is in this frame. */
export function placeOf(id: string, token: Token): Point {
  const walking = walks.get(id);
  if (!walking) return centreOf(token);
  const along = partOf(walking) * (walking.path.length - 1);
  const [from, to] = walking.path.slice(Math.floor(along));
  if (!from || !to) {
    walks.delete(id);
    return centreOf(token);
  }
  invalidate();
  const last = Math.floor(along) === walking.path.length - 2;
  const { span } = token;
  const start = centreOf({ at: from, span, offset: along < 1 ? walking.offset : null });
  return between(start, centreOf(last ? token : { at: to, span }), along % 1);
}

export const middleOfFigure = (figure: FigureView): Point =>
  centreOf(cast.peek().get(figure.id) ?? figure);

/** Draws something for a while. Words have a `slot`: they replace the last there, and lie on top. */
export function flourish(ms: number, paint: Flourish, slot?: string): void {
  flourishes = flourishes.filter((other) => partOf(other) < 1 && (!slot || other.slot !== slot));
  flourishes.push({ paint, ms, slot, start: performance.now() });
  flourishes.sort((a, b) => Number(!!a.slot) - Number(!!b.slot));
  invalidate();
  if (reducedMotion.matches) setTimeout(invalidate, ms + 1);
}

export function drawFlourishes(ctx: CanvasRenderingContext2D, pixel: number): void {
  flourishes = flourishes.filter((each) => partOf(each) < 1);
  for (const each of flourishes) {
    ctx.save();
    each.paint(ctx, pixel, reducedMotion.matches ? STILL : Math.min(1, partOf(each)));
    ctx.restore();
  }
  if (flourishes.length && !reducedMotion.matches) invalidate();
}

/** Shows a view as it stands. */
export function settle(view: View): void {
  staged.value = view;
  cast.value = new Map(Object.entries(view.creatures));
}

export function stopMotion(): void {
  walks.clear();
  flourishes = [];
}
