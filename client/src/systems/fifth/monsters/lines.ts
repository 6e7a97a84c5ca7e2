/** A sheet in the words and the order of a printed stat block. */
import { inUnits } from "../../../board";
import type { Feature, FifthSheet } from "../../../connection";
import { capital, signed } from "../../../ui/words";
import { passivePerception, proficiencyOf } from "../terms";

const SECTIONS = ["Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions", "Spells"];
const BY_COST: Record<string, string> = {
  bonus: "Bonus Actions",
  reaction: "Reactions",
  legendary: "Legendary Actions",
};
const PERIODS: Record<string, string> = { short_rest: "Rest", long_rest: "Day" };

function sectionOf({ kind, cost = "action", grants = [] }: Feature): string {
  if (kind === "spell") return "Spells";
  if (kind === "trait") return "Traits";
  if (grants.some(({ gives }) => gives === "bonus_action")) return "Bonus Actions";
  return BY_COST[cost] ?? "Actions";
}

export const sectionsOf = ({ features }: FifthSheet) =>
  SECTIONS.map((title) => ({
    title,
    features: features.filter((feature) => sectionOf(feature) === title),
  })).filter(({ features }) => features.length);

/** What follows its name in brackets, without them. */
export function limitOf({ recharge, uses, refill = "long_rest", cost, spends = 1 }: Feature) {
  if (recharge) return `Recharge ${recharge < 6 ? `${recharge}–` : ""}6`;
  if (uses) return `${uses}/${PERIODS[refill] ?? capital(refill)}`;
  return cost === "legendary" && spends > 1 ? `Costs ${spends} Actions` : "";
}

export function kindOf({ size, type, tags, alignment }: FifthSheet): string {
  const more = tags.length ? ` (${tags.map(capital).join(", ")})` : "";
  return [`${capital(size)} ${capital(type)}${more}`, alignment].filter(Boolean).join(", ");
}

const distances = (given: Record<string, number | null>) =>
  Object.entries(given).flatMap(([name, feet]) => (feet ? `${name} ${inUnits(feet)}` : []));

export function speedOf(sheet: FifthSheet): string {
  const { burrow_speed: Burrow, climb_speed: Climb, fly_speed: Fly, swim_speed: Swim } = sheet;
  const all = [inUnits(sheet.speed), ...distances({ Burrow, Climb, Swim, Fly })].join(", ");
  return sheet.hovers ? `${all} (hover)` : all;
}

/** Each line under the scores that it has, by its label. */
export function detailsOf(sheet: FifthSheet): [string, string][] {
  const { blindsight: Blindsight, darkvision: Darkvision, challenge, xp } = sheet;
  const { tremorsense: Tremorsense, truesight: Truesight } = sheet;
  const types = (wanted: string) =>
    Object.entries(sheet.resistances).flatMap(([type, how]) => (how === wanted ? type : []));
  const list = (words: string[]) => words.map(capital).join(", ");
  const senses = distances({ Blindsight, Darkvision, Tremorsense, Truesight });
  const worth = `XP ${xp.toLocaleString("en")}; PB ${signed(proficiencyOf(sheet))}`;
  const lines = {
    Vulnerabilities: list(types("vulnerable")),
    Resistances: list(types("resistant")),
    Immunities: [list(types("immune")), list(sheet.immunities)].filter(Boolean).join("; "),
    Senses: [...senses, `Passive Perception ${passivePerception(sheet)}`].join(", "),
    Languages: sheet.languages,
    CR: challenge && `${challenge} (${worth})`,
  };
  return Object.entries(lines).filter(([, text]) => text);
}
