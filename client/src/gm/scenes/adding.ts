/** New scenes, from a file or from nothing. */

import { signal } from "@preact/signals";
import { fitBoard, type GridKind } from "../../board";
import { api, look, manifest, type NewScene, send } from "../../connection";
import { openTab } from "../../ui/slots";
import { reasonFor } from "../failures";
import { sendFile } from "../jobs/files";
import { gm } from "../table";
import { openScene } from "./switching";

export const mapsOnTheWay = signal(0);
/** What became of the last file. */
export const outcome = signal<NewScene | { file: string; problem: string } | null>(null);

/** A campaign's first scene goes before the players at once. Later ones are prepared in private. */
async function arrive({ id }: NewScene): Promise<void> {
  if (gm.value?.scenes.some((other) => other.id !== id && !other.deleted)) return openScene(id);
  openTab.value = "bestiary";
  await send({ type: "show_scene", scene: id }, { scene: id });
  look({ scene: null, side: null });
  // The board's first look was taken from behind the welcome, which has now gone.
  fitBoard();
}

export async function addMap(file: File): Promise<void> {
  outcome.value = null;
  mapsOnTheWay.value++;
  try {
    const added = await sendFile<NewScene>("scenes/", file);
    await arrive(added);
    outcome.value = added;
  } catch (error) {
    outcome.value = { file: file.name, problem: reasonFor(error) };
  } finally {
    mapsOnTheWay.value--;
  }
}

export async function addBlank(
  name: string,
  map: (number | null)[],
  grid: GridKind,
): Promise<void> {
  await arrive(
    await api<NewScene>("scenes/", {
      body: { name, map, grid, system: manifest.peek()?.name, creatures: [] },
    }),
  );
}
