/** Bringing a whole party to the scene that the GM has open, with one click. */
import { computed, signal } from "@preact/signals";
import { middleOf, type Square, sideColour, tool } from "../../board";
import { type AnyCommand, look, view } from "../../connection";
import { clearTheMap } from "../bestiary/placing";
import { gesture } from "../gesture";
import { order } from "../orders";
import { putDown } from "../rail";
import { drawLanding } from "../sketch";
import { gm, scene, sceneId } from "../table";
import { type Hero, hasHeroes, heroesIn, heroesWithoutTokens, origins } from "./heroes";

/** How far round the party a map with no walls is revealed, in squares. */
export const REVEALED = 6;

/** The scene that they leave, if they are in one. */
export const origin = signal<string | undefined>(undefined);
export const offered = signal<(Hero & { typed?: string })[]>([]);
export const coverTheRest = signal(true);

/** Fog by sight would show the whole of this large picture to the first hero on it. */
export const isBare = computed(
  () =>
    !!scene.value?.picture &&
    !scene.value.dark &&
    Math.max(...scene.value.size) > 2 * REVEALED &&
    !hasHeroes.value &&
    !view.value?.walls.length &&
    view.value?.fog?.mode === "sight",
);

function fogRound(at: Square): AnyCommand[] {
  if (!isBare.value || !coverTheRest.value) return [];
  const area = { shape: "brush" as const, points: [middleOf(at)], radius: REVEALED };
  return [
    { type: "set_fog", mode: "hand" },
    { type: "paint_fog", reveal: true, area },
  ];
}

/** Shows the scene to the players, and fetches those of the heroes that stand in another. */
function showing(scene: string, coming: Hero[], at: Square): AnyCommand[] {
  const bring = coming.flatMap(({ token }) => token ?? []);
  if (bring.length) return [{ type: "show_scene", scene, bring, at, from: origin.value }];
  return scene === gm.value?.shown ? [] : [{ type: "show_scene", scene }];
}

export const bringingTool = gesture({
  name: "Bring the party",
  async tap({ square }) {
    const coming = offered.value.filter(({ comes }) => comes);
    if (!coming.length || !sceneId.value) return;
    const commands = [
      ...fogRound(square), // First, so that nobody has seen the rest.
      ...showing(sceneId.value, coming, square),
      ...coming.flatMap((hero) => hero.arrival?.(square, hero.typed?.trim() || hero.name) ?? []),
    ];
    putDown(); // At once, or a double click would place two parties.
    if (await order(...commands)) look({ scene: null });
    else tool.value ??= bringingTool;
  },
  draw: (ctx, pixel) => drawLanding(ctx, pixel, "The party", sideColour("party")),
});

/** Offers the heroes of that scene, by default the likeliest, or else those that have no token. */
export async function pickUpParty(from = origins.value[0]?.id): Promise<void> {
  const heroes = await (from ? heroesIn(from) : heroesWithoutTokens());
  if (!heroes) return;
  origin.value = from;
  offered.value = heroes;
  tool.value = bringingTool;
  clearTheMap();
}
