import type { Token } from "../motion/stage";

export type Badge = { icon: string; ground: string };

const HARM = "#a82a22";
const HINDRANCE = "#9a5410";
const STANCE = "#27588f";

/** The most pressing first, since a token has room for only a few. */
const CONDITIONS: Record<string, Badge> = {
  grasping: { icon: "icon:bleeding-heart", ground: HARM },
  overwatch: { icon: "icon:crosshair", ground: "#6b3fb0" },
  stunned: { icon: "icon:knocked-out-stars", ground: HARM },
  surprised: { icon: "icon:surprised", ground: HINDRANCE },
  restrained: { icon: "icon:manacles", ground: HARM },
  grappled: { icon: "icon:grab", ground: HINDRANCE },
  grappling: { icon: "icon:grab", ground: STANCE },
  prone: { icon: "icon:falling", ground: HINDRANCE },
  reeling: { icon: "icon:vortex", ground: HINDRANCE },
  stealth: { icon: "icon:hood", ground: "#39445a" },
  braced: { icon: "icon:spears", ground: STANCE },
  dodging: { icon: "icon:dodging", ground: STANCE },
  covering: { icon: "icon:shield", ground: STANCE },
  charged: { icon: "icon:sprint", ground: HINDRANCE },
};

export const SKULL = "icon:death-skull";

export const conditionBadges = ({ conditions = [] }: Token): Badge[] =>
  Object.entries(CONDITIONS).flatMap(([name, badge]) => (conditions.includes(name) ? [badge] : []));

/** For the GM: whether the players know of a creature that is not their own. */
export function secrecyBadge({ hidden, seen_by, side, owner }: Token): Badge | null {
  if (hidden) return { icon: "icon:invisible", ground: "#6b3fb0" };
  if (!seen_by || side === "party" || owner != null) return null;
  return seen_by.some((other) => other !== side)
    ? { icon: "icon:semi-closed-eye", ground: "#14706a" }
    : { icon: "icon:sight-disabled", ground: "#2a3142" };
}
