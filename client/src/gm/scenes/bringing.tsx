/** Moving the party from the scene that the players see to the one that the GM has open. */

import { signal } from "@preact/signals";
import { tool } from "../../board";
import { api, type ViewAnswer } from "../../connection";
import { Toggle } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { Hint } from "../controls/Hint";
import { reported } from "../failures";
import { gesture } from "../gesture";
import { putDown } from "../rail";
import { drawLanding } from "../sketch";
import { gm, sceneId } from "../table";
import { showScene } from "./switching";

const travellers = signal<{ id: string; name: string; comes: boolean }[]>([]);

export const bringingTool = gesture({
  name: "Bring the party",
  async tap({ square }) {
    const bring = travellers.value.filter(({ comes }) => comes).map(({ id }) => id);
    if (sceneId.value && (await showScene(sceneId.value, { bring, at: square }))) putDown();
  },
  draw: (ctx, pixel) => drawLanding(ctx, pixel, "Arrive here"),
});

export async function startBringing(): Promise<void> {
  const params = { scene: gm.value?.shown };
  const shown = await reported(api<ViewAnswer>("view/", { params }));
  if (!shown) return;
  travellers.value = Object.entries(shown.view.creatures)
    .filter(([, { side, owner }]) => side === "party" || owner != null)
    .map(([id, { name, wounds }]) => ({ id, name, comes: wounds !== "dead" }));
  if (travellers.value.length) tool.value = bringingTool;
  else toast("The players’ scene has no heroes to bring. Use “Show to players” instead.");
}

export function BringingOptions() {
  const choose = (id: string, comes: boolean) => {
    travellers.value = travellers.value.map((each) => (each.id === id ? { ...each, comes } : each));
  };
  return (
    <>
      <Hint>Click where they arrive. They keep their health and conditions.</Hint>
      <div>
        {travellers.value.map(({ id, name, comes }) => (
          <Toggle key={id} label={name} value={comes} onChange={(on) => choose(id, on)} />
        ))}
      </div>
    </>
  );
}
