/** The server's offers, put into the short phrases that stand beside a preview. */
import { groundUnder, inUnits, type Square } from "../../board";
import type {
  AreaOffer,
  AttackOffer,
  CreatureView,
  Edge,
  Fall,
  Lane,
  Modifier,
  SaveOffer,
} from "../../connection";
import { hasRule } from "../../ui/RuleLink";
import { capital, listed, percent, signed } from "../../ui/words";
import { actor, creature, nameOf } from "./actor";

export interface Note {
  text: string;
  tone?: "good" | "warn";
  rule?: string | null;
}

function edgeNotes(edges: readonly Edge[] = []): Note[] {
  return edges.map(({ kind, source, rule }) => ({
    text: `${capital(kind)}: ${source}`,
    tone: kind === "advantage" ? "good" : "warn",
    rule,
  }));
}

export function provokeNotes(ids: readonly string[]): Note[] {
  const names = [...new Set(ids)].map(nameOf);
  return names.length ? [{ text: `Provokes ${listed(names)}`, tone: "warn" }] : [];
}

export function fallNotes(falls: readonly Fall[], pushed: boolean): Note[] {
  return falls.map(({ creature: id, feet, dice, prone }) => {
    const who = pushed ? `If pushed, ${nameOf(id)}` : capital(nameOf(id));
    const text = `${who} falls ${inUnits(feet)}: ${dice} damage${prone ? ", and lands Prone" : ""}`;
    return { text, tone: "warn", rule: "HEIGHT-5" };
  });
}

/** What a path does about the heights along it. Nobody falls by moving. */
export function heightNotes(body: CreatureView, path: readonly Square[], flies: boolean): Note[] {
  const grounds = [body.at, ...path].map((at) => groundUnder({ at, span: body.span }));
  const [start = 0, end = 0] = [grounds[0], grounds.at(-1)];
  if (flies || body.altitude) {
    const above = Math.max(start + (body.altitude ?? 0) - end, 0);
    return above ? [{ text: `Ends ${inUnits(above)} above the ground` }] : [];
  }
  const rises = grounds.slice(1).map((feet, step) => feet - (grounds[step] ?? 0));
  const total = (way: number) => rises.reduce((sum, rise) => sum + Math.max(way * rise, 0), 0);
  return [
    ...(total(1) ? [{ text: `Climbs ${inUnits(total(1))} up` }] : []),
    ...(total(-1) ? [{ text: `Climbs ${inUnits(total(-1))} down, without falling` }] : []),
  ];
}

const hitNotes = (chance?: number | null): Note[] =>
  chance == null ? [] : [{ text: `${percent(chance)} to hit` }];

export function attackNotes(attack: AttackOffer): Note[] {
  const { modifiers = [], dice = [], defences = [], edges, chance } = attack;
  const bonus = ({ source, value, rule }: Modifier) => ({
    text: `${signed(value)} ${source}`,
    rule,
  });
  const defence = ({ source, value, rule }: Modifier): Note => ({
    text: `${capital(source)}: ${signed(value)} to its AC`,
    tone: value > 0 ? "warn" : "good",
    rule,
  });
  return [
    ...hitNotes(chance),
    ...modifiers.map(bonus),
    ...dice.map((text) => ({ text })),
    ...edgeNotes(edges),
    ...defences.map(defence),
  ];
}

/** What a target has ready, which its token shows only as a badge. */
export function readinessNotes(target: string | undefined, charged: boolean): Note[] {
  const has = (condition: string) => creature(target)?.conditions.includes(condition);
  const name = capital(nameOf(target));
  const notes: Note[] = [];
  if (has("overwatch"))
    notes.push({
      text: `${name} is on Overwatch: it may interrupt`,
      tone: "warn",
      rule: "WATCH-4",
    });
  if (has("readied"))
    notes.push({ text: `${name} has readied an action`, tone: "warn", rule: "WATCH-4" });
  if (charged && has("braced"))
    notes.push({ text: `${name} is Braced: it may strike first`, tone: "warn", rule: "CHARGE-9" });
  return notes;
}

/** The Actions are spent on setting out, so a target that is named late must be within what is left. */
function lateTargetNote({ actions, feet_left: left = 0 }: Lane): Note {
  const short = actions === 1;
  const reach = left ? `${short ? "only " : ""}${left} ft` : "no movement";
  const more = short ? ": 2 Actions run farther" : "";
  return {
    text: `You name the target when you get there, and ${reach} will remain${more}`,
    tone: short || !left ? "warn" : undefined,
    rule: "CHARGE-6",
  };
}

export function laneNotes(lane: Lane): Note[] {
  const { chance, checks, target, true_nearest, provokes } = lane;
  const check = ({ purpose, dc, modifier }: Lane["checks"][number]): Note => ({
    text: `${purpose === "charge_turn" ? "Turn" : "Difficult ground"}: DC ${dc} at ${signed(modifier)}`,
    rule: purpose === "charge_turn" ? "CHARGE-5" : "CHARGE-4",
  });
  const risky = target != null && provokes.includes(target);
  const place = true_nearest ? "Ends in the true nearest place" : "Not the true nearest place";
  const ending: Note = {
    text: `${place}: ${risky ? "it may strike you" : "no opportunity attack"}`,
    tone: risky ? "warn" : "good",
    rule: true_nearest ? "CHARGE-7" : "CHARGE-8",
  };
  return [
    { text: `${percent(chance)} to arrive on your feet`, tone: chance < 0.75 ? "warn" : "good" },
    ...checks.map(check),
    ...(hasRule("CHARGE-7") ? [target ? ending : lateTargetNote(lane)] : []),
    ...provokeNotes(provokes),
  ];
}

export function areaNotes({ creatures, edges, chance, scatter = {} }: AreaOffer): Note[] {
  const caught = creatures.length ? listed(creatures.map(nameOf)) : "nobody that you see";
  const miss = { text: "A miss lands on the dots: the more, the further", rule: "SPLASH-3" };
  return [
    { text: `Catches ${caught}` },
    ...hitNotes(chance),
    ...edgeNotes(edges),
    ...(Object.keys(scatter).length ? [miss] : []),
  ];
}

export function friendNotes({ creatures }: AreaOffer): Note[] {
  const friends = creatures.filter((id) => creature(id)?.side === creature(actor.value)?.side);
  const text = `On your own side: ${listed(friends.map(nameOf))}`;
  return friends.length ? [{ text, tone: "warn" }] : [];
}

/** Creatures with the same chance share a note. Where the chance is secret there is none. */
export function saveNotes(saves: readonly SaveOffer[]): Note[] {
  const known = saves.flatMap(({ target, chance }) =>
    chance == null ? [] : { name: nameOf(target), odds: percent(chance) },
  );
  return [...new Set(known.map(({ odds }) => odds))].map((odds) => {
    const names = known.filter((one) => one.odds === odds).map(({ name }) => name);
    return { text: `${odds} to fail: ${listed(names)}` };
  });
}
