/** New scenes, from a file or from nothing. */
import { signal } from "@preact/signals";
import { api, look, send } from "../../connection";
import { openTab } from "../../ui/slots";
import { reasonFor, sendFile } from "../requests";
import { gm, order } from "../table";

export interface Added {
  id: string;
  name: string;
  size: [number, number];
  warnings: string[];
  summary: {
    kind: "uvtt" | "picture" | "scenario";
    walls: number;
    doors: number;
    windows: number;
    lights: number;
    creatures: number;
    needs_picture: boolean;
    grid_guessed: boolean;
  };
}

/** What became of the last file. */
export const outcome = signal<Added | { file: string; problem: string } | null>(null);

export function openScene(id: string): void {
  look({ scene: id === gm.value?.shown ? null : id, side: null });
}

export async function showScene(id: string, party = {}): Promise<boolean> {
  const shown = await order({ type: "show_scene", scene: id, ...party });
  if (shown) look({ scene: null });
  return shown;
}

/** A campaign's first scene goes before the players at once. Later ones are prepared in private. */
async function arrive({ id }: Added): Promise<void> {
  if (gm.value?.scenes.some((other) => other.id !== id && !other.deleted)) return openScene(id);
  await send({ type: "show_scene", scene: id }, { scene: id });
  look({ scene: null, side: null });
  openTab.value = "bestiary";
}

export async function addMap(file: File): Promise<void> {
  outcome.value = null;
  try {
    const added = await sendFile<Added>("scenes/", file);
    await arrive(added);
    outcome.value = added;
  } catch (error) {
    outcome.value = { file: file.name, problem: reasonFor(error) };
  }
}

export async function addBlank(name: string, map: (number | null)[]): Promise<void> {
  await arrive(await api<Added>("scenes/", { body: { name, map, creatures: [] } }));
}
