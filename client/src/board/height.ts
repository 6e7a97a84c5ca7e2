/** How high the ground is, as far as this viewer knows it. */
import { computed } from "@preact/signals";
import { type View, view } from "../connection";
import type { Footprint, Square } from "./geometry";
import { grid } from "./grid";
import { inUnits } from "./units";

/** In feet, up or down, of the ground and of a flier above it. */
export const MOST_HEIGHT = 500;

/** A system with no such options always counts height. */
export function heightOptions(of: View | null): { height: boolean; chasm_feet: number } {
  const given = (of?.options ?? {}) as { height?: boolean; chasm_feet?: number };
  return { height: given.height ?? true, chasm_feet: given.chasm_feet ?? 30 };
}

export const heightCounts = computed(() => heightOptions(view.value).height);

export function heightAt(square: Square): number {
  const [now, key] = [view.value, String(square)];
  if (!now || !heightCounts.value) return 0;
  return now.heights[key] ?? (now.terrain[key]?.includes("_") ? -heightOptions(now).chasm_feet : 0);
}

/** A creature stands on the highest of its cells. */
export const groundUnder = (body: Footprint) => Math.max(...grid.value.cells(body).map(heightAt));

/** In feet: from this high, a low wall hides nothing. */
const LOW_WALL = 10;

export const seesOverLowWalls = (body: Footprint & { altitude?: number }) =>
  groundUnder(body) + (body.altitude ?? 0) >= LOW_WALL;

export const groundInWords = (feet: number) =>
  feet > 0 ? `a ledge ${inUnits(feet)} high` : `a pit ${inUnits(-feet)} deep`;

/** Such as "20 ft above a pit 10 ft deep". It is empty for one that stands on level ground. */
export function heightInWords(body: Footprint & { altitude?: number }): string {
  const [ground, { altitude }] = [groundUnder(body), body];
  if (altitude)
    return `${inUnits(altitude)} above ${ground ? groundInWords(ground) : "the ground"}`;
  return ground ? `${ground > 0 ? "on" : "in"} ${groundInWords(ground)}` : "";
}
