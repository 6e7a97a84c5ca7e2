/** Zones on the board: webs, fog, auras and other areas that last. */
import type { ZoneView } from "../connection";
import { type Context, fill } from "./drawing/canvas";
import { staged } from "./motion/stage";
import { drawRegion, shapeOf } from "./regions";

const MURK = { fog: "#c9ced8b8", darkness: "#07040fe0" };

export function paintZones(ctx: Context, pixel: number): void {
  for (const zone of staged.value?.zones ?? []) {
    if (zone.murk) fill(ctx, shapeOf(zone.cells).area, MURK[zone.murk]);
    drawRegion(ctx, pixel, zone, { colour: zone.colour, dashed: zone.difficult });
  }
}

/** What anybody who sees the zone can tell of it. */
export function zoneFacts({ murk, difficult, light }: ZoneView): string[] {
  const facts = [murk && "blocks sight", difficult && "difficult ground", light && "sheds light"];
  return facts.filter((fact) => typeof fact === "string");
}
