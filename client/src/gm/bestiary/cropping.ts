import { clamp, type Point } from "../../board/geometry";

/** A square cut from a picture, in its pixels. */
export interface Crop {
  left: number;
  top: number;
  side: number;
}

/** The square around `centre` at this zoom, pushed back inside the picture. Zoom 1 is the largest. */
export function cropAround([width, height]: Point, centre: Point, zoom: number): Crop {
  const side = Math.max(1, Math.round(Math.min(width, height) / zoom));
  const start = (middle: number, room: number) =>
    Math.round(clamp(middle - side / 2, 0, room - side));
  return { left: start(centre[0], width), top: start(centre[1], height), side };
}

export const middleOfCrop = ({ left, top, side }: Crop): Point => [left + side / 2, top + side / 2];
