import { expect, test } from "vitest";
import cases from "../../../tests/sight/grid_cases.json";
import { between, distance, type Point } from "./geometry";
import { GRIDS, type GridKind } from "./grid";
import { NoGrid } from "./grids/gridless";

type Given = [GridKind, string, Point, Point, Point, Point, Point];

test.each(cases)("the grid answers as the server does: $given", (wanted) => {
  const [kind, diagonals, at, other, third, span, [x, y]] = wanted.given as Given;
  const grid = GRIDS[kind];
  const thousandths = (point: Point) => grid.toPlane(point).map((part) => Math.round(part * 1000));
  expect(thousandths(grid.centre(at))).toEqual(wanted.centre);
  expect(grid.corners(at).map(thousandths)).toEqual(wanted.corners);
  expect(grid.cellAt(grid.fromPlane([x / 1000, y / 1000]))).toEqual(wanted.under);
  expect(grid.cells({ at, span })).toEqual(wanted.footprint);
  expect([
    grid.feetAlong([grid.centre(at), grid.centre(other)], diagonals),
    grid.feetBetween({ at, span }, { at: other, span: [1, 1] }, diagonals),
  ]).toEqual(wanted.feet);
  expect(grid.moved(third, at, other)).toEqual(wanted.moved);
  expect(grid.placeAround(grid.centreOf({ at, span }), span)).toEqual(at);
  if (grid.square) return;
  expect(grid.beyondSides(at).toSorted()).toEqual(wanted.neighbours.toSorted());
  expect(grid.line(at, other)).toEqual(wanted.line);
});

test.each(Object.values(GRIDS))("each side of a $kind cell faces its neighbour", (grid) => {
  const corners = grid.corners([3, 5]);
  grid.beyondSides([3, 5]).forEach((beyond, side) => {
    const middle = between(
      corners[side] as Point,
      corners[(side + 1) % corners.length] as Point,
      0.5,
    );
    expect(distance(middle, grid.centre(beyond))).toBeCloseTo(0.5);
    expect(distance(middle, grid.centre([3, 5]))).toBeCloseTo(0.5);
  });
});

test("with no grid, a token rests off its centre but never beyond a wall or a shut door", () => {
  const rests = (x: number, state?: string) =>
    new NoGrid([{ from: [x, 0], to: [x, 9], state }]).centreOf({
      at: [2, 2],
      span: [1, 1],
      offset: [0.4, 0],
    })[0];
  expect(rests(3)).toBeCloseTo(2.9);
  expect(rests(2.8, "open")).toBeCloseTo(2.9);
  expect(rests(2.8, "closed")).toBeCloseTo(2.6);
  expect(rests(2.55)).toBeCloseTo(2.5);
});
