/** Which scene the GM has open, and which the players see. */
import { look, looking } from "../../connection";
import { order } from "../orders";
import { gm } from "../table";

export function openScene(id: string): void {
  look({ scene: id === gm.value?.shown ? null : id, side: null });
}

export async function showScene(id: string): Promise<void> {
  if (await order({ type: "show_scene", scene: id })) look({ scene: null });
}

/** The address names a scene that is open in private, so that a reload comes back to it. */
export function keepSceneInAddress(): void {
  const scene = new URLSearchParams(location.search).get("scene");
  if (scene) look({ scene });
  looking.subscribe(({ scene }) => {
    const address = new URL(location.href);
    if (scene) address.searchParams.set("scene", scene);
    else address.searchParams.delete("scene");
    history.replaceState(null, "", address);
  });
}

/** The scene that is open may be deleted, by another GM or by undoing its arrival. */
export function leaveDeletedScenes(): void {
  gm.subscribe((now) => {
    const { scene } = looking.peek();
    const gone = scene && now?.scenes.every(({ id, deleted }) => id !== scene || deleted);
    if (gone) look({ scene: null });
  });
}
