import { signal } from "@preact/signals";
import { type CreatureView, view } from "../connection";
import { distance, type Footprint, type Point } from "./geometry";
import { centreOf, covers, sizeOf } from "./grid";

/** The id of the creature whose card is open. The board rings it. */
export const selected = signal<string | null>(null);
/** The id of the creature under the mouse or the keyboard's cursor. The board names it. */
export const hovered = signal<string | null>(null);

type Body = Footprint & Pick<CreatureView, "size"> & Partial<Pick<CreatureView, "wounds">>;
/** Where a token is drawn, as an offset from the middle of its footprint, and its width and height. */
export type Spot = { offset: Point; size: Point };

const WIDTHS: Partial<Record<Body["size"], number>> = {
  fine: 0.36,
  diminutive: 0.46,
  tiny: 0.6,
  small: 0.82,
};

/** Creatures that share a square are set out in it side by side. The dead lie underneath. */
export function arrange(bodies: Iterable<[id: string, body: Body]>): Map<string, Spot> {
  const spots = new Map<string, Spot>();
  const sharing = new Map<string, [string, Body][]>();
  for (const [id, body] of bodies) {
    const [width, height] = sizeOf(body);
    const part = WIDTHS[body.size] ?? 1;
    spots.set(id, { offset: [0, 0], size: [width * part, height * part] });
    if (width > 1 || body.offset || body.wounds === "dead") continue;
    const key = String(body.at);
    sharing.set(key, [...(sharing.get(key) ?? []), [id, body]]);
  }
  for (const group of sharing.values()) {
    if (group.length < 2) continue;
    const columns = Math.ceil(Math.sqrt(group.length));
    group
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .forEach(([id, body], index) => {
        const width = Math.min(WIDTHS[body.size] ?? 1, group.length === 2 ? 0.64 : 1.06 / columns);
        // Two sit corner to corner, where there is most room.
        const cell = group.length === 2 ? index * 3 : index;
        const along = (step: number) => (1 - width) * (step / (columns - 1) - 0.5);
        spots.set(id, {
          offset: [along(cell % columns), along(Math.floor(cell / columns))],
          size: [width, width],
        });
      });
  }
  return spots;
}

/** The id of the creature at a point of the board. Of several, the one whose token is nearest. */
export function creatureAt(point: Point): string | null {
  const here = Object.entries(view.value?.creatures ?? {}).filter(([, each]) =>
    covers(each, point),
  );
  const spots = arrange(here);
  const remoteness = ([id, body]: (typeof here)[number]) => {
    const { offset, size } = spots.get(id) as Spot;
    const [at, { wounds }] = [centreOf(body), body];
    const away = distance(point, [at[0] + offset[0], at[1] + offset[1]]);
    return (wounds === "dead" ? 100 : 0) + (away > size[0] / 2 ? 10 + away : away + size[0]);
  };
  return here.sort((a, b) => remoteness(a) - remoteness(b))[0]?.[0] ?? null;
}
