import { expect, test } from "vitest";
import { boxAround } from "../../board/geometry";
import {
  commandsFor,
  copiesAt,
  type Piece,
  pieceAt,
  piecesIn,
  stride,
  type WallPiece,
  withJoint,
} from "./pieces";

const north: WallPiece = { type: "wall", id: "n", kind: "wall", from: [0, 0], to: [4, 0] };
const east: WallPiece = { type: "wall", id: "e", kind: "door", from: [4, 0], to: [4, 4] };
const lamp: Piece = { type: "light", id: "l", at: [3.9, 2], feet: 20, colour: "#ffffff" };
const sheet = { name: "Ogre" };
const ogre = { type: "creature", id: "o", at: [2, 0], span: [2, 2], side: "foes", sheet } as Piece;
const room = [north, east, lamp, ogre];

test("a pin is picked before a wall, and a wall before a creature", () => {
  expect(pieceAt(room, [4, 2], 0.2)).toBe(lamp);
  expect(pieceAt(room, [3, 0.1], 0.2)).toBe(north);
  expect(pieceAt(room, [3.5, 1], 0.2)).toBe(ogre);
  expect(pieceAt(room, [1, 3], 0.2)).toBeNull();
});

test("a box takes what lies wholly in it", () => {
  expect(piecesIn(room, boxAround([-1, -1], [5, 3]))).toEqual([north, lamp, ogre]);
});

test("walls that meet stay joined when the joint moves", () => {
  expect(withJoint([north, east], [4, 0], [5, 1])).toEqual([
    { ...north, to: [5, 1] },
    { ...east, from: [5, 1] },
  ]);
  expect(withJoint([north, east], [0, 0], [1, 1])).toEqual([{ ...north, from: [1, 1] }]);
});

test("a creature holds a whole selection to whole squares", () => {
  expect(stride([north], [1.4, 0.2], true)).toEqual([1.5, 0]);
  expect(stride([north], [1.4, 0.2], false)).toEqual([1.4, 0.2]);
  expect(stride([north, ogre], [1.4, 0.2], false)).toEqual([1, 0]);
});

test("copies have new ids and keep their place on the grid", () => {
  expect(copiesAt([north], [10.3, 7.8], () => "new")).toEqual([
    { ...north, id: "new", from: [8, 8], to: [12, 8] },
  ]);
});

test("a creature on the board is moved, and a copy of it is placed", () => {
  const put = [ogre, { ...ogre, id: "copy" }, lamp];
  expect(commandsFor({ put, remove: [east] }, new Set(["o"]))).toEqual([
    { type: "edit_walls", put: [], remove: ["e"] },
    { type: "edit_lights", put: { l: { at: [3.9, 2], feet: 20, colour: "#ffffff" } }, remove: [] },
    { type: "gm_place", target: "o", at: [2, 0] },
    { type: "place", sheet, side: "foes", at: [2, 0], hidden: false },
  ]);
});
