/** The lines of the bar's two lists: what can be taken, and what is offered when its moment comes. */
import type { ActionOffer, Feature } from "../../../connection";
import { buttons } from "../../../panels/actions/buttons";
import { featureOf, isListed, sheet } from "./features";

export type List = "Spells" | "Features";

export interface Entry {
  name: string;
  heading: string;
  cost: string;
  feature?: Feature;
  /** None for a feature that answers a trigger. */
  offer?: ActionOffer;
}

const TRIGGERED = "Offered at the right moment";
const HEADINGS: Record<string, string> = {
  attack: "Attacks",
  action: "Actions",
  bonus: "Bonus Actions",
  reaction: "Reactions",
  legendary: "Legendary actions",
  free: "Free",
  long: "Outside combat",
};
const LEVELS = Array.from({ length: 9 }, (_, index) => `Level ${index + 1}`);
const ORDER = ["Cantrips", ...LEVELS, ...Object.values(HEADINGS), TRIGGERED];

export function entriesOf(list: List): Entry[] {
  const ofSpells = list === "Spells";
  const offered = buttons.value
    .filter((button) => isListed(button) && (button.type === "cast") === ofSpells)
    .map(({ offer }): Entry => {
      const { group, cost = "action" } = offer.picks ?? {};
      const heading = group || (HEADINGS[cost] ?? "Actions");
      return { name: offer.label, heading, cost, feature: featureOf(offer), offer };
    });
  const triggered = (sheet.value?.features ?? [])
    .filter(({ trigger, cost, spell }) => trigger && cost !== "passive" && !!spell === ofSpells)
    .map((feature) => ({
      name: feature.name,
      heading: TRIGGERED,
      cost: feature.cost ?? "action",
      feature,
    }));
  return [...offered, ...triggered].sort(
    (a, b) => ORDER.indexOf(a.heading) - ORDER.indexOf(b.heading),
  );
}
