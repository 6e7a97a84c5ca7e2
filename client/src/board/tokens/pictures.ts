import { signal } from "@preact/signals";
import { offscreen } from "../drawing/canvas";
import { portraitUrl } from "../portraits";

/** An SVG is drawn afresh at every use, so each picture is turned into pixels once. */
const SIDE = 384;

const pictures = new Map<string, HTMLCanvasElement | null>();

/** Counts the pictures that have loaded, so that tokens drawn without one are drawn again. */
export const picturesLoaded = signal(0);

/** The middle square of a portrait, or null until it has loaded. */
export function pictureOf(portrait: string): HTMLCanvasElement | null {
  const url = pictures.has(portrait) ? null : portraitUrl(portrait);
  if (url) {
    pictures.set(portrait, null);
    const image = new Image();
    image.onload = () => {
      const [ctx, { width, height }] = [offscreen(SIDE), image];
      const scale = SIDE / Math.min(width, height);
      ctx.imageSmoothingQuality = "high";
      ctx.drawImage(
        image,
        (SIDE - width * scale) / 2,
        (SIDE - height * scale) / 2,
        width * scale,
        height * scale,
      );
      pictures.set(portrait, ctx.canvas);
      picturesLoaded.value++;
    };
    image.onerror = () => setTimeout(() => pictures.delete(portrait), 5000);
    image.src = url;
  }
  return pictures.get(portrait) ?? null;
}
