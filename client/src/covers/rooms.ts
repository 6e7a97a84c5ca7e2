import { type Box, holds, overlap } from "../board/geometry";

/** Narrower than this, in pixels, a gap between two covers is no place to show anything. */
const LEAST = 40;

const area = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top);

function around(cover: Box, room: Box): Box[] {
  if (!overlap(cover, room)) return [room];
  return [
    { ...room, right: cover.left },
    { ...room, left: cover.right },
    { ...room, bottom: cover.top },
    { ...room, top: cover.bottom },
  ].filter(({ left, top, right, bottom }) => right - left >= LEAST && bottom - top >= LEAST);
}

/** The rectangles of `whole` that no cover touches, each as large as it can be, largest first. */
export const roomsLeft = (whole: Box, covers: readonly Box[]): Box[] =>
  covers.reduce(
    (rooms, cover) =>
      rooms
        .flatMap((room) => around(cover, room))
        .sort((a, b) => area(b) - area(a))
        .filter((room, index, all) => !all.slice(0, index).some((other) => holds(other, room))),
    [whole],
  );
