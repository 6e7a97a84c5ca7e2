/** The sentences that a new region can start from. */
import type { Region } from "../../connection";
import { abilities } from "../creatures/suggestions";
import { gm, roster, sceneId } from "../table";

export type Terms = Omit<Region, "cells">;

export const otherScenes = () =>
  gm.value?.scenes.filter(({ id, deleted }) => !deleted && id !== sceneId.value) ?? [];

export const hiddenCreatures = () => roster.value.filter(([, { hidden }]) => hidden);

export function usualSave(): NonNullable<Region["save"]> {
  const saves = abilities("save");
  const ability = saves.find((name) => /^dex/i.test(name)) ?? saves[0] ?? "Dexterity";
  return { ability, dc: 13, half: false };
}

/** To the newest map, which is the likeliest to have been made for it. */
export function usualWay() {
  const others = otherScenes();
  return { scene: (others.filter(({ still }) => !still).at(-1) ?? others[0])?.id ?? "" };
}

const UNSEEN = { shown: "never", once: true, aloft: true } as const;

export const PRESETS = {
  "Pit trap": (): Terms => ({
    name: "Pit trap",
    stop: true,
    save: usualSave(),
    outcomes: [{ do: "damage", dice: "2d10", damage_type: "" }],
    find_dc: 13,
  }),
  Stairs: (): Terms => ({ name: "Stairs", shown: "always", leads_to: usualWay() }),
  Ambush: (): Terms => ({ name: "Ambush", ...UNSEEN, stop: true, reveal: [] }),
  "Read aloud": (): Terms => ({ name: "Read aloud", ...UNSEEN, text: "" }),
};
export type Preset = keyof typeof PRESETS;
