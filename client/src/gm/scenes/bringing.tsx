/** Moving the party from the scenes where it is to the one that the GM has open. */

import { computed, signal } from "@preact/signals";
import { tool } from "../../board";
import { api, isStill, type ViewAnswer } from "../../connection";
import { Button } from "../../ui/Button";
import { Select, Toggle } from "../../ui/Field";
import { Hint } from "../controls/Hint";
import { reported } from "../failures";
import { gesture } from "../gesture";
import { putDown } from "../rail";
import { drawLanding } from "../sketch";
import { groups } from "../split/groups";
import { gm, sceneId } from "../table";
import { showScene } from "./switching";

/** The other scenes that have heroes in them, those that the players saw last coming first. */
export const origins = computed(() => {
  const { scenes = [], shown } = gm.value ?? {};
  return scenes
    .filter(({ id, heroes, deleted }) => heroes && !deleted && id !== sceneId.value)
    .map((scene) => ({ ...scene, seen: scene.id === shown ? Infinity : scene.last_showing || 0 }))
    .sort((a, b) => b.seen - a.seen);
});
const origin = signal("");
const travellers = signal<{ id: string; name: string; comes: boolean }[]>([]);

export const bringingTool = gesture({
  name: "Bring the party",
  async tap({ square }) {
    const bring = travellers.value.filter(({ comes }) => comes).map(({ id }) => id);
    const party = { bring, at: square, from: origin.value };
    if (sceneId.value && (await showScene(sceneId.value, party))) putDown();
  },
  draw: (ctx, pixel) => drawLanding(ctx, pixel, "Arrive here"),
});

export async function bringFrom(scene: string): Promise<void> {
  const there = await reported(api<ViewAnswer>("view/", { params: { scene } }));
  if (!there) return;
  origin.value = scene;
  const found = Object.entries(there.view.creatures)
    .filter(([, { side, owner }]) => side === "party" || owner != null)
    .map(([id, { name, wounds }]) => ({ id, name, comes: wounds !== "dead" }));
  const scattered = groups.value
    .filter((group) => ![scene, sceneId.value].includes(group.scene))
    .flatMap(({ heroes }) => Object.entries(heroes))
    .filter(([id]) => !found.some((one) => one.id === id))
    .map(([id, name]) => ({ id, name, comes: true }));
  travellers.value = [...found, ...scattered];
  tool.value = bringingTool;
}

export function BringButton({ urgent }: { urgent?: boolean }) {
  const [likeliest] = origins.value;
  if (!likeliest || isStill.value) return null;
  const kind = urgent ? "primary" : undefined;
  return (
    <Button small kind={kind} onClick={() => bringFrom(likeliest.id)}>
      Bring the party
    </Button>
  );
}

export function BringingOptions() {
  const choose = (id: string, comes: boolean) => {
    travellers.value = travellers.value.map((each) => (each.id === id ? { ...each, comes } : each));
  };
  return (
    <>
      <Hint>
        Click where they arrive, just as they are. A fight that they leave waits for them.
      </Hint>
      {origins.value.length > 1 && (
        <Select
          name="From"
          value={origin.value}
          options={origins.value.map(({ id, name }) => [id, `From ${name}`])}
          onChange={bringFrom}
        />
      )}
      <div>
        {travellers.value.map(({ id, name, comes }) => (
          <Toggle key={id} label={name} value={comes} onChange={(on) => choose(id, on)} />
        ))}
      </div>
    </>
  );
}
