/** The things on a scene that the GM can pick up, and the commands that put them down again. */

import { type Box, distance, type Point } from "../../board/geometry";
import {
  centreOf,
  covers,
  grid,
  middleOf,
  pinsOf,
  squareOf,
  toPlane,
  wallsOf,
} from "../../board/grid";
import type { AnyCommand, CreatureView, Light, Note, View, WallView } from "../../connection";
import { closest, coincide, FINEST, gapTo, inside, kept, minus, plus, roundTo } from "../plane";

export type WallPiece = { type: "wall"; id: string } & Omit<WallView, "id">;
export type LightPiece = { type: "light"; id: string } & Light;
export type NotePiece = { type: "note"; id: string } & Note;
type CreaturePiece = { type: "creature"; id: string } & CreatureView;
export type Piece = WallPiece | LightPiece | NotePiece | CreaturePiece;

/** Ids are unique only within a type. */
export const keyOf = ({ type, id }: Piece): string => `${type}:${id}`;

export function only<T extends Piece["type"]>(type: T, pieces: Piece[]) {
  return pieces.filter((piece): piece is Extract<Piece, { type: T }> => piece.type === type);
}

export function piecesOf(view: View): Piece[] {
  return [
    ...pinsOf(view.gm?.notes).map((note) => ({ ...note, type: "note" as const })),
    ...pinsOf(view.lights).map((light) => ({ ...light, type: "light" as const })),
    ...Object.entries(view.creatures).map(([id, body]) => ({
      ...body,
      type: "creature" as const,
      id,
    })),
    ...wallsOf(view).map((wall) => ({ ...wall, type: "wall" as const, id: wall.id ?? "" })),
  ];
}

/** The points that must lie in a box for the piece to be in it. */
function pointsOf(piece: Piece): Point[] {
  if (piece.type === "wall") return [piece.from, piece.to];
  if (piece.type === "creature") return [centreOf(piece)];
  return [piece.at];
}

/** Pins lie over walls, and walls over creatures: the small things would be out of reach otherwise. */
export function pieceAt(pieces: Piece[], point: Point, reach: number): Piece | null {
  const pins = [...only("note", pieces), ...only("light", pieces)];
  return (
    closest(pins, (pin) => distance(pin.at, point), reach * 1.5) ??
    closest(only("wall", pieces), (wall) => gapTo(wall, point), reach) ??
    only("creature", pieces).find((creature) => covers(creature, point)) ??
    null
  );
}

export function piecesIn(pieces: Piece[], box: Box): Piece[] {
  return pieces.filter((piece) => pointsOf(piece).every((point) => inside(box, point)));
}

export function moved(pieces: Piece[], by: Point): Piece[] {
  const shift = (point: Point) => kept(plus(point, by));
  return pieces.map((piece) => {
    if (piece.type === "wall") return { ...piece, from: shift(piece.from), to: shift(piece.to) };
    if (piece.type !== "creature") return { ...piece, at: shift(piece.at) };
    if (grid.value.kind === "none")
      return { ...piece, ...grid.value.dropped(piece, plus(centreOf(piece), by)) };
    return { ...piece, at: squareOf(plus(middleOf(piece.at), by)) };
  });
}

/** On a grid creatures stand on whole cells, so whatever moves with one moves by whole cells too. */
export function stride(pieces: Piece[], by: Point, snaps: boolean): Point {
  const { kind, square } = grid.value;
  if (kind === "none") return roundTo(by, FINEST);
  if (only("creature", pieces).length || (snaps && !square)) return grid.value.wholeShift(by);
  return roundTo(by, snaps ? 0.5 : FINEST);
}

/** The walls that meet at a joint, with that joint somewhere else. */
export function withJoint(walls: WallPiece[], joint: Point, at: Point): WallPiece[] {
  const end = (point: Point) => (coincide(point, joint) ? at : point);
  return walls
    .filter((wall) => coincide(wall.from, joint) || coincide(wall.to, joint))
    .map((wall) => ({ ...wall, from: end(wall.from), to: end(wall.to) }));
}

/** Copies centred near a point. They move by whole cells, and so keep their place on the grid. */
export function copiesAt(pieces: Piece[], at: Point, newId: () => string): Piece[] {
  const points = pieces.flatMap(pointsOf);
  const [x, y] = points.reduce(plus);
  const by = grid.value.wholeShift(minus(at, [x / points.length, y / points.length]));
  return moved(pieces, by).map((piece) => ({ ...piece, id: newId() }));
}

export interface Edit {
  put?: Piece[];
  remove?: Piece[];
}

/** The commands for an edit. A creature that `present` does not hold is placed anew. */
export function commandsFor({ put = [], remove = [] }: Edit, present: Set<string>): AnyCommand[] {
  const ids = (type: Piece["type"]) => only(type, remove).map((piece) => piece.id);
  const touches = (type: Piece["type"]) => only(type, [...put, ...remove]).length > 0;
  const byId = <T extends LightPiece | NotePiece>(pins: T[]) =>
    Object.fromEntries(
      pins.map(({ type: _, id, ...pin }) => [id, { ...pin, at: toPlane(pin.at) }]),
    );

  const commands: AnyCommand[] = [];
  if (touches("wall")) {
    const walls = only("wall", put).map(({ type: _, state, ...wall }) => ({
      ...wall,
      ...(state && { state }),
      from: toPlane(wall.from),
      to: toPlane(wall.to),
    }));
    commands.push({ type: "edit_walls", put: walls, remove: ids("wall") });
  }
  if (touches("light")) {
    commands.push({ type: "edit_lights", put: byId(only("light", put)), remove: ids("light") });
  }
  if (touches("note")) {
    commands.push({ type: "edit_notes", put: byId(only("note", put)), remove: ids("note") });
  }
  for (const target of ids("creature")) commands.push({ type: "remove_creature", target });
  for (const { id, at, offset, sheet, side, hidden = false } of only("creature", put)) {
    const where = { at, ...(offset && { offset }) };
    if (present.has(id)) commands.push({ type: "gm_place", target: id, ...where });
    else if (sheet) commands.push({ type: "place", sheet, side, ...where, hidden });
  }
  return commands;
}
