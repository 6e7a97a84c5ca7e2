/** The heroes that a GM can bring to a scene: from another, from the campaign, or ready-made. */
import { computed } from "@preact/signals";
import type { Square } from "../../board";
import {
  type AnyCommand,
  api,
  type CreatureView,
  isStill,
  type ReadyCharacters,
  type ViewAnswer,
} from "../../connection";
import { characters } from "../../panels/characters/store";
import { blankSheet } from "../../panels/sheet/summary";
import { systemClient } from "../../systems";
import { bestiary } from "../bestiary/store";
import { reported } from "../failures";
import { groups } from "../split/groups";
import { creatures, gm, inCharge, players, roster, sceneId } from "../table";

const USUAL_PARTY = 4;
const STAND_INS = 6;

export interface Hero {
  name: string;
  about?: string;
  comes?: boolean;
  /** It is a blank sheet, which the GM may name. */
  isStandIn?: true;
  /** Its token in another scene, if it has one. */
  token?: string;
  /** If it has none: the command that puts it at that square, or the nearest free one. */
  arrival?(at: Square, name: string): AnyCommand;
}

/** The other scenes that have heroes in them, those that the players saw last coming first. */
export const origins = computed(() => {
  const { scenes = [], shown } = gm.value ?? {};
  return scenes
    .filter(({ id, heroes, deleted }) => heroes && !deleted && id !== sceneId.value)
    .map((scene) => ({ ...scene, seen: scene.id === shown ? Infinity : scene.last_showing || 0 }))
    .sort((a, b) => b.seen - a.seen);
});

const isHero = ([, { side, owner }]: [string, CreatureView]) => side === "party" || owner != null;
export const hasHeroes = computed(() => roster.value.some(isHero));

/** This map could take a party, and no scene has a hero yet. */
export const lacksFirstParty = computed(
  () => inCharge.value && !isStill.value && !hasHeroes.value && !origins.value.length,
);

/** The heroes of another scene, and those of a split party's other groups. Null if it was not read. */
export async function heroesIn(scene: string): Promise<Hero[] | null> {
  const there = await reported(api<ViewAnswer>("view/", { params: { scene } }));
  if (!there) return null;
  const found = Object.entries(there.view.creatures)
    .filter(isHero)
    .map(([token, { name, wounds }]) => ({ token, name, comes: wounds !== "dead" }));
  const scattered = groups.value
    .filter((group) => ![scene, sceneId.value].includes(group.scene))
    .flatMap(({ heroes }) => Object.entries(heroes))
    .filter(([token]) => !found.some((one) => one.token === token))
    .map(([token, name]) => ({ token, name, comes: true }));
  return [...found, ...scattered];
}

/** The campaign's living, approved characters that are neither here nor with their players. */
function absentCharacters(): Hero[] {
  return (characters.value ?? [])
    .filter(({ approved, creature }) => approved && creature.wounds !== "dead")
    .filter(({ id, token }) => !token && !(id in creatures.value))
    .map(({ id, creature }) => ({
      name: creature.name,
      arrival: (at) => ({ type: "place_character", character: id, at }),
    }));
}

async function fromBestiary(): Promise<Hero[]> {
  await bestiary.refresh();
  return (bestiary.data.value?.entries ?? [])
    .filter(({ side }) => side === "party")
    .map(({ side, sheet }) => ({
      name: sheet.name,
      arrival: (at) => ({ type: "place", sheet, side, at }),
    }));
}

async function fromSystem(): Promise<Hero[]> {
  if (!systemClient.value?.NewCharacter) return [];
  const ready = await reported(api<ReadyCharacters>("characters/ready/"));
  return (ready?.characters ?? []).map(({ sheet, summary, belongings }) => ({
    name: `${sheet.name}`,
    about: summary,
    arrival: (at) => ({ type: "make_character", sheet, ...belongings, at }),
  }));
}

function standIns(): Hero[] {
  return Array.from({ length: STAND_INS }, (_, index) => ({
    name: `Hero ${index + 1}`,
    isStandIn: true,
    arrival: (at, name) => ({ type: "place", sheet: { ...blankSheet(), name }, side: "party", at }),
  }));
}

/**
 * The campaign's characters that have no token, then the bestiary's party and the system's ready
 * characters, or else blank ones. The campaign's own come; failing those, a usual party does.
 */
export async function heroesWithoutTokens(): Promise<Hero[]> {
  const taken = new Set(characters.value?.map(({ creature }) => creature.name));
  const ready = (await Promise.all([fromBestiary(), fromSystem()]))
    .flat()
    .filter(({ name }) => !taken.has(name) && taken.add(name));
  const own = absentCharacters();
  const all = own.length || ready.length ? [...own, ...ready] : standIns();
  const size = own.length || Math.max(USUAL_PARTY, players.value.length);
  return all.map((hero, index) => ({ ...hero, comes: index < size }));
}
