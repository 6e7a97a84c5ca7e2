import {
  between,
  centreOf,
  type Footprint,
  grid,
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

function bearing([x, y]: Point, [toX, toY]: Point): string {
  return WINDS.at(Math.round(Math.atan2(toY - y, toX - x) / (Math.PI / 4))) ?? "";
}

/** "15 ft north-east" of the creature being played, or the column and row where there is none. */
export function whereabouts(thing: Footprint | Door): string {
  const from = standpoint();
  const middle = "at" in thing ? centreOf(thing) : middleOfDoor(thing);
  const [column, row] = squareOf(middle);
  if (!from) return `column ${column + 1}, row ${row + 1}`;
  // A door lies between squares, and is as far off as the one just beyond it.
  const beyond = (): Footprint => ({
    at: squareOf(between(centreOf(from), middle, 1.001)),
    span: [1, 1],
  });
  const place = "at" in thing ? thing : beyond();
  const feet = grid.value.feetBetween(from, place, measures.value.diagonals);
  return feet ? `${inUnits(feet)} ${bearing(centreOf(from), middle)}` : "here";
}
