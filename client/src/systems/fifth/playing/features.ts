/** The actor's features as the bar sorts them: on the bar itself, or in one of its two lists. */
import { computed } from "@preact/signals";
import type { ActionOffer, CreatureView, Feature, FifthSheet } from "../../../connection";
import type { ActionButton } from "../../../panels/actions/buttons";
import { actor, creature } from "../../../tools/play/actor";

const MOST_WEAPONS = 3;
const MOST_FEATURES = 2;
const SLOTS = /^Level (\d) slots$/;

export const sheet = computed(() => creature(actor.value)?.sheet as FifthSheet | undefined);

export const nameIn = ({ command }: ActionOffer) =>
  String(command.spell ?? command.weapon ?? command.feature ?? "");

/** Undefined for one that an effect gives, which is on no sheet. */
export const featureOf = (offer: ActionOffer): Feature | undefined =>
  sheet.value?.features.find(({ name }) => name === nameIn(offer));

export const isListed = ({ type }: ActionButton) => ["attack", "cast", "use"].includes(type);

export function slotsOf({ pools = [] }: CreatureView) {
  return pools.flatMap(({ name, left, most }) => {
    const level = Number(SLOTS.exec(name)?.[1]);
    return level && most ? { level, left, most } : [];
  });
}

export const spendsSlot = ({ spends }: ActionOffer) =>
  Object.keys(spends).some((pool) => SLOTS.test(pool));

/** What it is concentrating on. */
export const concentrationOf = ({ effects = [] }: CreatureView) =>
  effects.map(({ name }) => /^Concentrating: (.+)/.exec(name)?.[1]).find(Boolean);

/**
 * Those that are only in a list. The bar keeps the first weapons and features, the first harmful
 * cantrip, and whatever an effect has just given. Nothing moves as a turn is spent.
 */
export function tucked(all: ActionButton[]): ActionButton[] {
  const listed = all.filter(isListed);
  const inCombat = listed.filter(({ offer }) => !/legendary|long/.test(offer.picks?.cost ?? ""));
  const own = inCombat.filter(({ offer }) => featureOf(offer));
  const of = (type: string) => own.filter((button) => button.type === type);
  const judged = of("use").filter(({ offer }) => offer.picks?.judged !== "not");
  const cantrips = of("cast").filter(({ offer }) => offer.picks?.group === "Cantrips");
  const cantrip = cantrips.filter(({ offer }) => offer.harms).slice(0, 1);
  const kept = [
    ...of("attack").slice(0, MOST_WEAPONS - cantrip.length),
    ...judged.slice(0, MOST_FEATURES),
    ...cantrip,
    ...inCombat.filter((button) => !own.includes(button)),
  ];
  return listed.filter((button) => !kept.includes(button));
}
