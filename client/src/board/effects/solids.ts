/** Draws a die as a solid that turns until the face with its result is towards the viewer. */
import type { Die } from "../../connection";
import { type Context, fill, polyline, stroke } from "../drawing/canvas";
import { font } from "../drawing/colours";
import { dot, shapeOf, turned, type Vector } from "./polyhedra";

const HUES: Record<number, number> = { 4: 350, 6: 42, 8: 150, 10: 205, 12: 275, 20: 36, 100: 205 };
/** A number's height, as a part of the radius. */
const LETTERS: Record<number, number> = { 4: 0.6, 6: 0.8, 8: 0.58, 10: 0.5, 12: 0.58, 20: 0.5 };
const LIGHT: Vector = [-0.35, -0.5, 0.79];
const TURNS = 11;

function writtenOn(face: number, { sides, value, fudge }: Die): string {
  if (fudge) return "−0+"[(value + 1 + face) % 3] ?? "";
  return String(face ? ((value - 1 + face) % sides) + 1 : value);
}

/** About the origin. `landed` runs from 0 to 1, and `way` is which way it spins. */
export function drawSolid(ctx: Context, die: Die, radius: number, landed: number, way = 0): void {
  const faces = shapeOf(die.sides);
  const axis: Vector = [Math.sin(way * 2.4) * 0.7, 1, Math.cos(way * 1.7) * 0.6];
  // At rest it leans a little, or a cube would be only a square.
  const lean = faces.length === 6 ? 0.3 : 0.1;
  const posed = (a: Vector) => turned(turned(a, [1, 1, 0], lean), axis, (landed - 1) * TURNS);
  const size = radius * (LETTERS[faces.length] ?? 0.5);
  Object.assign(ctx, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  ctx.font = font(size, 800);
  faces.forEach((face, index) => {
    const normal = posed(face.normal);
    if (normal[2] <= 0) return;
    const corners = face.corners.map(posed).map(([x, y]) => [x * radius, y * radius] as const);
    const [hue, edge] = [HUES[die.sides] ?? 20, polyline(corners, true)];
    fill(ctx, edge, `hsl(${hue} 62% ${42 + 42 * Math.max(0, dot(normal, LIGHT)) ** 2}%)`);
    stroke(ctx, edge, `hsl(${hue} 50% 22%)`, radius / 30);
    const [across, down, middle] = [posed(face.across), posed(face.down), posed(face.middle)];
    ctx.save();
    ctx.transform(across[0], across[1], down[0], down[1], middle[0] * radius, middle[1] * radius);
    if (index) ctx.globalAlpha *= 1 - 0.8 * landed;
    ctx.fillStyle = "#14100a";
    ctx.fillText(writtenOn(index, die), 0, size * 0.06, size * 1.3);
    ctx.restore();
  });
}
