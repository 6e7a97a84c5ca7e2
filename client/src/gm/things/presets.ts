import type { Thing } from "../../connection";

/** A thing that has yet to be given a place. */
export type Stamp = Omit<Thing, "id" | "at"> & { look: string };

const SOLID = { blocks: true, cover: true };

const preset = (name: string, more: Partial<Stamp> = {}): Stamp => ({
  name,
  look: `icon:${name.toLowerCase()}`,
  ...more,
});

export const PRESETS: Stamp[] = [
  preset("Table", { size: [2, 1], cover: true }),
  preset("Chair", { size: [0.7, 0.7] }),
  preset("Bed", { size: [1, 2] }),
  preset("Shelves", { size: [2, 1], ...SOLID }),
  preset("Crate", SOLID),
  preset("Barrel", SOLID),
  preset("Cart", { size: [3, 2], ...SOLID }),
  preset("Chest", { blocks: true, loot: [] }),
  preset("Treasure", { size: [0.7, 0.7], loot: [], motion: "pulse" }),
  preset("Brazier", { blocks: true, light: 20, motion: "flicker" }),
  preset("Pillar", SOLID),
  preset("Tree", { size: [2, 2], ...SOLID }),
  preset("Wheel", { size: [2, 2], blocks: true, motion: "spin" }),
  preset("Portal", { size: [2, 2], light: 10, motion: "spin" }),
  preset("Roof", { size: [5, 4], roof: true }),
];
