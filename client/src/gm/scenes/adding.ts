/** New scenes, from a file or from nothing. */

import { signal } from "@preact/signals";
import { fitBoard, type GridKind } from "../../board";
import { api, look, manifest, type NewPicture, type NewScene, send } from "../../connection";
import { panelCoversMap } from "../../covers";
import { openTab } from "../../ui/slots";
import { toast } from "../../ui/toast";
import { reasonFor, reported } from "../failures";
import { sendFile } from "../jobs/files";
import { gm, scene, sceneId } from "../table";
import { openScene } from "./switching";

export const mapsOnTheWay = signal(0);
/** What became of the last file. */
export const outcome = signal<NewScene | { file: string; problem: string } | null>(null);

/** A campaign's first scene goes before the players at once. Later ones are prepared in private. */
export async function arrive(
  { id }: { id: string },
  tab: string | null = "bestiary",
): Promise<void> {
  if (gm.value?.scenes.some((other) => other.id !== id && !other.deleted)) return openScene(id);
  openTab.value = tab;
  await send({ type: "show_scene", scene: id }, { scene: id });
  look({ scene: null, side: null });
  // The board's first look was taken from behind the welcome, which has now gone.
  fitBoard();
}

export async function addMap(file: File): Promise<NewScene | null> {
  outcome.value = null;
  mapsOnTheWay.value++;
  try {
    const added = await sendFile<NewScene>("scenes/", file);
    // A panel that lies over the map would hide what was read.
    await arrive(added, panelCoversMap.peek() ? null : undefined);
    outcome.value = added;
    return added;
  } catch (error) {
    outcome.value = { file: file.name, problem: reasonFor(error) };
    return null;
  } finally {
    mapsOnTheWay.value--;
  }
}

/** The map whose summary is on screen and asks for a picture. */
export function askingForPicture(): NewScene | null {
  const last = outcome.value;
  const shown = last && "id" in last && last.id === sceneId.value;
  return shown && last.summary.needs_picture && !scene.value?.picture ? last : null;
}

export async function setPicture(file: File, id = sceneId.value): Promise<void> {
  const answer = await reported(sendFile<NewPicture>(`scenes/${id}/picture/`, file));
  if (answer) toast(["The picture is in place.", ...answer.warnings].join(" "), { kind: "good" });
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
