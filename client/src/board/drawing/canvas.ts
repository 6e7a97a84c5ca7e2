export type Context = CanvasRenderingContext2D;

/** Beyond two device pixels to a CSS pixel nobody sees the gain, and phones feel the cost. */
export const pixelRatio = () => Math.min(2, devicePixelRatio || 1);

export function offscreen(
  width = 1,
  height = width,
  settings?: CanvasRenderingContext2DSettings,
): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", settings) as Context;
}

/** Setting a canvas's size clears it, even to the size that it has. */
export function resize({ canvas }: Context, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export function stroke(ctx: Context, path: Path2D, colour: string, width: number): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke(path);
}

export function fill(
  ctx: Context,
  path: Path2D,
  style: string | CanvasPattern | CanvasGradient,
): void {
  ctx.fillStyle = style;
  ctx.fill(path);
}

export function polyline(points: readonly (readonly [number, number])[], closed = false): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  if (closed) path.closePath();
  return path;
}

export function circle([x, y]: readonly [number, number], radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * Makes a picture `squares` wide, drawn in squares, into a fill that repeats across the board.
 * With a grid's scale last, it repeats after so many of that grid's columns and rows.
 */
export function texture(
  squares: number,
  density: number,
  draw: (ctx: Context) => void,
  [across, down] = [1, 1],
): CanvasPattern {
  const ctx = offscreen(squares * density);
  ctx.scale(density / across, density / down);
  draw(ctx);
  const pattern = ctx.createPattern(ctx.canvas, "repeat") as CanvasPattern;
  pattern.setTransform(new DOMMatrix().scale(across / density, down / density));
  return pattern;
}

/** Numbers from 0 to 1 that are the same on every screen, for textures. */
export function scatter(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A soft spot of colour, given as "r g b", that fades from `alpha` at its middle. */
export function blot(
  ctx: Context,
  at: [number, number],
  radius: number,
  rgb: string,
  alpha: number,
): void {
  const glow = ctx.createRadialGradient(...at, 0, ...at, radius);
  glow.addColorStop(0, `rgb(${rgb} / ${alpha})`);
  glow.addColorStop(1, `rgb(${rgb} / 0)`);
  fill(ctx, circle(at, radius), glow);
}
