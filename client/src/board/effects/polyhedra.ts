/** The shapes of dice, each with its corners on a sphere of radius 1. */
export type Vector = readonly [number, number, number];
/** `across`, `down` and `normal` are at right angles, and a face's number is written on the first two. */
export type Face = {
  corners: Vector[];
  middle: Vector;
  across: Vector;
  down: Vector;
  normal: Vector;
};

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const times = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
const minus = (a: Vector, b: Vector) => plus(a, times(b, -1));
const unit = (a: Vector) => times(a, 1 / Math.hypot(...a));
const mean = (all: Vector[]) => times(all.reduce(plus), 1 / all.length);
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Turns a vector about an axis. */
export function turned(a: Vector, about: Vector, angle: number): Vector {
  const [axis, cos] = [unit(about), Math.cos(angle)];
  const round = plus(times(a, cos), times(cross(axis, a), Math.sin(angle)));
  return plus(round, times(axis, dot(axis, a) * (1 - cos)));
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const signs = (n: number) => (n ? [n, -n] : [0]);
const mirrored = (x: number, y: number, z: number) =>
  signs(x).flatMap((a) => signs(y).flatMap((b) => signs(z).map((c) => unit([a, b, c]))));
const cycled = (x: number, y: number, z: number) => [
  ...mirrored(x, y, z),
  ...mirrored(y, z, x),
  ...mirrored(z, x, y),
];
/** At this height above and below the middle, a d10's kites are flat. */
const WAIST = Math.tan(Math.PI / 10) ** 2;
const waist = (n: number): Vector => {
  const angle = (n * Math.PI) / 5;
  return [Math.cos(angle), Math.sin(angle), n % 2 ? WAIST : -WAIST];
};

const CORNERS: Record<number, Vector[]> = {
  4: mirrored(1, 1, 1).filter(([x, y, z]) => x * y * z > 0),
  6: mirrored(1, 1, 1),
  8: cycled(1, 0, 0),
  10: [...mirrored(0, 0, 1), ...Array.from({ length: 10 }, (_, n) => waist(n))],
  12: [...mirrored(1, 1, 1), ...cycled(0, 1 / GOLDEN, GOLDEN)],
  20: cycled(0, 1, GOLDEN),
};

function faceOf(corners: Vector[], normal: Vector, isSquare: boolean): Face {
  const middle = mean(corners);
  const down = unit(minus(middle, mean(corners.slice(0, isSquare ? 2 : 1))));
  const across = cross(down, normal);
  const angle = (at: Vector) =>
    Math.atan2(dot(minus(at, middle), down), dot(minus(at, middle), across));
  return { corners: corners.sort((a, b) => angle(a) - angle(b)), middle, across, down, normal };
}

/** A face is a plane through three corners that has none beyond it. */
function facesOf(all: Vector[]): Face[] {
  const faces: Face[] = [];
  for (const a of all)
    for (const b of all)
      for (const c of all) {
        if (a === b || b === c || a === c) continue;
        const normal = unit(cross(minus(b, a), minus(c, a)));
        const beyond = (corner: Vector) => dot(minus(corner, a), normal);
        if (all.some((corner) => beyond(corner) > 1e-6)) continue;
        if (faces.some((face) => dot(face.normal, normal) > 0.999)) continue;
        const corners = all.filter((corner) => beyond(corner) > -1e-6);
        faces.push(faceOf(corners, normal, all.length === 8));
      }
  return faces;
}

const shapes = new Map<number, Face[]>();

/** The first face is towards the viewer, along z, and upright. A die of no usual shape borrows one. */
export function shapeOf(sides: number): Face[] {
  const like = sides in CORNERS ? sides : sides === 100 ? 10 : sides < 6 ? 6 : 20;
  const known = shapes.get(like);
  if (known) return known;
  const faces = facesOf(CORNERS[like] as Vector[]);
  const { across, down, normal } = faces[0] as Face;
  const seen = (a: Vector): Vector => [dot(a, across), dot(a, down), dot(a, normal)];
  const shape = faces.map((face) => ({
    corners: face.corners.map(seen),
    middle: seen(face.middle),
    across: seen(face.across),
    down: seen(face.down),
    normal: seen(face.normal),
  }));
  shapes.set(like, shape);
  return shape;
}
