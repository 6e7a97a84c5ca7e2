/** Opening a thing that holds loot, from the board or from its text twin. */
import { liesOver, type Placed, type Point, thingsOf } from "../../board";
import { view } from "../../connection";

export async function openThing(id: string): Promise<void> {
  (await import("./LootDialog")).showLoot(id);
}

/** The thing that a click would open. One that can be walked onto is opened only for its loot. */
export function containerAt(point: Point, actor: string | null): Placed | undefined {
  return thingsOf(view.value).findLast((thing) => {
    if (!actor || !thing.loot || thing.hidden || !liesOver(thing, point)) return false;
    const inside = view.value?.loot[thing.id];
    return thing.blocks || (inside?.beside.includes(actor) && inside.items.length);
  });
}
