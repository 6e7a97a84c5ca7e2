import type { Token } from "../motion/stage";

/** A picture, lines in a square from -1 to 1, or a letter. */
export type Badge = { ground: string } & (
  | { icon: string }
  | { lines: string }
  | { letter: string }
);

const HARM = "#a82a22";
const HINDRANCE = "#9a5410";
const STANCE = "#27588f";

const CROSSHAIR =
  "M.45 0a.45 .45 0 1 1 -.9 0a.45 .45 0 1 1 .9 0M0 -.72v.45m0 .54v.45M-.72 0h.45m.54 0h.45";

/** The most pressing first, since a token has room for only a few. */
const CONDITIONS: Record<string, Badge> = {
  grasping: { icon: "icon:bleeding-heart", ground: HARM },
  overwatch: { lines: CROSSHAIR, ground: "#6b3fb0" },
  readied: { lines: CROSSHAIR, ground: "#6b3fb0" },
  dying: { icon: "icon:bleeding-heart", ground: HARM },
  unconscious: { icon: "icon:night-sleep", ground: HARM },
  petrified: { icon: "icon:stone-bust", ground: HARM },
  paralyzed: { icon: "icon:frozen-body", ground: HARM },
  stunned: { icon: "icon:knocked-out-stars", ground: HARM },
  surprised: { icon: "icon:surprised", ground: HINDRANCE },
  restrained: { icon: "icon:manacles", ground: HARM },
  grappled: { icon: "icon:grab", ground: HINDRANCE },
  grappling: { icon: "icon:grab", ground: STANCE },
  prone: { icon: "icon:falling", ground: HINDRANCE },
  reeling: { icon: "icon:vortex", ground: HINDRANCE },
  stealth: { icon: "icon:hood", ground: "#39445a" },
  incapacitated: { icon: "icon:vortex", ground: HARM },
  blinded: { icon: "icon:blindfold", ground: HINDRANCE },
  frightened: { icon: "icon:terror", ground: HINDRANCE },
  charmed: { icon: "icon:charm", ground: "#96306f" },
  poisoned: { icon: "icon:poison-bottle", ground: "#3f6f1f" },
  exhaustion: { icon: "icon:tired-eye", ground: HINDRANCE },
  deafened: { icon: "icon:hearing-disabled", ground: HINDRANCE },
  invisible: { icon: "icon:invisible", ground: "#39445a" },
  stable: { icon: "icon:arm-bandage", ground: STANCE },
  braced: { icon: "icon:spears", ground: STANCE },
  dodging: { icon: "icon:dodging", ground: STANCE },
  covering: { icon: "icon:shield", ground: STANCE },
  charged: { icon: "icon:sprint", ground: HINDRANCE },
};

const EYE = "M-.68 0Q0 -.8 .68 0Q0 .8 -.68 0M.08 0a.08 .08 0 1 1 -.16 0a.08 .08 0 1 1 .16 0";
const SHUT_EYE = "M-.62 -.2Q0 .5 .62 -.2M0 .16V.48M-.38 .04l-.2 .26M.38 .04l.2 .26";

export const SKULL = "icon:death-skull";

const GROUNDS = [HARM, HINDRANCE, STANCE, "#6b3fb0", "#14706a", "#3f6f1f", "#96306f"];

/** Its initial, on a colour that its name picks, so that "Blessed" and "Burning" seldom look alike. */
function plainBadge(name: string): Badge {
  const letters = [...name.toUpperCase()];
  const sum = letters.reduce((all, letter) => all + (letter.codePointAt(0) ?? 0), 0);
  return { letter: letters[0] ?? "", ground: GROUNDS[sum % GROUNDS.length] as string };
}

export function conditionBadges({ conditions = [], effects = [] }: Token): Badge[] {
  const all = [...conditions, ...effects.map(({ name }) => name)];
  const names = new Set(all.map((name) => name.toLowerCase()));
  const known = Object.entries(CONDITIONS).filter(([name]) => names.delete(name));
  return [...known.map(([, badge]) => badge), ...[...names].map(plainBadge)];
}

/** For the GM: whether the players know of a creature that is not their own. */
export function secrecyBadge({ hidden, seen_by, side, owner }: Token): Badge | null {
  if (hidden) return { lines: SHUT_EYE, ground: "#6b3fb0" };
  if (!seen_by || side === "party" || owner != null) return null;
  return seen_by.some((other) => other !== side)
    ? { lines: EYE, ground: "#14706a" }
    : { lines: `${EYE}M-.55 .55L.55 -.55`, ground: "#2a3142" };
}
