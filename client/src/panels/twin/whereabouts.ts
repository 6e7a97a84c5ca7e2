import {
  between,
  centreOf,
  type Footprint,
  feetAlong,
  inUnits,
  measures,
  type Point,
  squareOf,
} from "../../board";
import { view } from "../../connection";
import { actor, creature } from "../../tools/play/actor";
import { type Door, middleOfDoor } from "../../tools/play/doors";

const WINDS = "east south-east south south-west west north-west north north-east".split(" ");

export const standpoint = () => creature(actor.value) ?? creature(view.value?.turn);

function gap(a: Footprint, b: Footprint, axis: 0 | 1): number {
  return Math.max(
    0,
    a.at[axis] - b.at[axis] - b.span[axis] + 1,
    b.at[axis] - a.at[axis] - a.span[axis] + 1,
  );
}

function bearing([x, y]: Point, [toX, toY]: Point): string {
  return WINDS.at(Math.round(Math.atan2(toY - y, toX - x) / (Math.PI / 4))) ?? "";
}

/** "15 ft north-east" of the creature being played, or the column and row where there is none. */
export function whereabouts(thing: Footprint | Door): string {
  const from = standpoint();
  const middle = "at" in thing ? centreOf(thing) : middleOfDoor(thing);
  if (!from) return `column ${Math.floor(middle[0]) + 1}, row ${Math.floor(middle[1]) + 1}`;
  // A door lies between squares, and is as far off as the one just beyond it.
  const beyond = (): Footprint => ({
    at: squareOf(between(centreOf(from), middle, 1.001)),
    span: [1, 1],
  });
  const place = "at" in thing ? thing : beyond();
  const apart: Point = [gap(from, place, 0), gap(from, place, 1)];
  const feet = feetAlong([[0, 0], apart], measures.value);
  return feet ? `${inUnits(feet)} ${bearing(centreOf(from), middle)}` : "here";
}
