import { expect, test } from "vitest";
import { shapeOf } from "./polyhedra";

test("each die has its faces, and the first is towards the viewer", () => {
  const edges = { 4: 3, 6: 4, 8: 3, 10: 4, 12: 5, 20: 3 };
  for (const [sides, corners] of Object.entries(edges)) {
    const faces = shapeOf(Number(sides));
    expect(faces.map((face) => face.corners.length)).toEqual(Array(Number(sides)).fill(corners));
    expect(faces[0]?.normal[2]).toBeCloseTo(1);
  }
});
