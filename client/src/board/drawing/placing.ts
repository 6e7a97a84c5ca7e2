import { type Box, boxAround, holds, overlap, type Point } from "../geometry";

/** A label's width and height, for each of its wordings, longest first. */
export type Wanted = { about: Box; sizes: Point[] };
export type Place = { wording: number; at: Point };

const boxAt = ([x, y]: Point, [width, height]: Point) =>
  boxAround([x - width / 2, y - height / 2], [x + width / 2, y + height / 2]);

/** Above, below, right and left; then above and below again, flush with either side. */
function beside({ left, top, right, bottom }: Box, [width, height]: Point): Point[] {
  const [x, y, gap] = [(left + right) / 2, (top + bottom) / 2, height / 8];
  const rows = [top - gap - height / 2, bottom + gap + height / 2];
  const inRows = (middle: number) => rows.map((row): Point => [middle, row]);
  return [
    ...inRows(x),
    [right + gap + width / 2, y],
    [left - gap - width / 2, y],
    ...[left + gap + width / 2, right - gap - width / 2].flatMap(inRows),
  ];
}

/**
 * Finds each label a place beside its box, inside one of `within` and off both `bodies` and the other
 * labels. Failing that its shortest wording lies on the box, or is left out (null).
 */
export function placeLabels(labels: Wanted[], bodies: Box[], within: Box[]): (Place | null)[] {
  const taken: Box[] = [];
  const isFree = (box: Box, of: Box[]) => !of.some((other) => overlap(box, other));
  return labels.map(({ about, sizes }) => {
    const middle: Point = [(about.left + about.right) / 2, (about.top + about.bottom) / 2];
    const tries = sizes.flatMap((size, wording) =>
      beside(about, size).map((at) => ({ wording, at, box: boxAt(at, size) })),
    );
    const last = {
      wording: sizes.length - 1,
      at: middle,
      box: boxAt(middle, sizes.at(-1) as Point),
    };
    const found =
      tries.find(
        ({ box }) => within.some((room) => holds(room, box)) && isFree(box, [...taken, ...bodies]),
      ) ?? (isFree(last.box, taken) ? last : null);
    if (found) taken.push(found.box);
    return found && { wording: found.wording, at: found.at };
  });
}
