/** The server's offers, put into the short phrases that stand beside a preview. */
import type { AreaOffer, AttackOffer, Edge, Lane, Modifier } from "../../connection";
import { capital, listed, percent, signed } from "../../ui/words";
import { nameOf } from "./actor";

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

const hitNotes = (chance?: number | null): Note[] =>
  chance == null ? [] : [{ text: `${percent(chance)} to hit` }];

export function attackNotes({ modifiers = [], defences = [], edges, chance }: AttackOffer): Note[] {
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
    ...edgeNotes(edges),
    ...defences.map(defence),
  ];
}

export function laneNotes({ chance, checks, target, true_nearest, provokes }: Lane): Note[] {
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
    target ? ending : { text: "You name the target when you get there", rule: "CHARGE-6" },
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
