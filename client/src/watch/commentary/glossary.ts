import type { EventView } from "../../connection";

/** What a term of the game means, by an event's type and kind. None states a campaign's numbers. */
const MEANINGS: Partial<Record<EventView["type"], Record<string, string>>> = {
  reaction: {
    overwatch: "It held an action back for this very moment, and goes first.",
    opportunity: "Moving carelessly beside an enemy gives it a free blow.",
    brace: "It had set its weapon against a charge.",
  },
  action: {
    charge: "A run and a blow in one, which leaves the charger exposed.",
    overwatch: "It waits, and will interrupt when what it watches for happens.",
    dodge: "It is harder to hit until its next turn.",
    brace: "It will strike first at whoever charges it.",
    hide: "If it works, enemies lose track of it.",
    grapple: "It tries to hold its enemy in place.",
    stabilize: "First aid, to keep a friend from dying.",
  },
  check: {
    attack: "An attack hits if its total reaches the target’s armour.",
    throw: "A throw that misses still lands somewhere.",
    save: "A roll to escape the worst of it.",
    grapple: "A test of strength, to take hold.",
    escape: "A roll to break the hold.",
    push: "A test of strength, to shove it back.",
    stealth: "A roll to go unnoticed.",
    search: "A roll to spot whoever is hiding.",
    first_aid: "A success brings the fallen back from the brink.",
    charge_terrain: "Running over rough ground risks a fall.",
    charge_turn: "Turning at full tilt risks a fall.",
    charge_stop: "A blow can stop a charge short.",
  },
  condition: {
    grasping: "Out of Health: it will die in a few rounds unless helped.",
    dead: "It is out of the fight.",
    prone: "It is on the ground, and must stand to move freely.",
    stunned: "It loses its turns while this lasts.",
    surprised: "Caught off guard, it misses its first turn.",
    grappled: "It is held, and has to break free.",
  },
};

export function explain({ type, kind, success, roll }: EventView): string {
  if (type === "condition" && !success) return "";
  const meaning = MEANINGS[type]?.[kind ?? ""] ?? "";
  const edges = new Set(roll?.edges?.map((edge) => edge.kind));
  if (edges.size !== 1) return meaning;
  const edge = edges.has("advantage") ? "Advantage: the better" : "Disadvantage: the worse";
  return `${meaning} ${edge} of two counts.`.trim();
}
