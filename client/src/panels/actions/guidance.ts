import { cellWord } from "../../board";
import { manifest, view } from "../../connection";
import { actor, inCombat, isGm } from "../../tools/play/actor";
import { clickClosesCard } from "../../tools/play/card";
import type { Note } from "../../tools/play/notes";
import { plan } from "../../tools/play/plan";
import { aim, armedOffer } from "../../tools/play/preview";
import { targets } from "../../tools/play/targets";
import { hasRule } from "../../ui/RuleLink";
import { buttons } from "./buttons";
import { cost, explained } from "./pressing";

const hints = (cell: string): Record<string, string> => ({
  path: `Pick a ${cell} to move to`,
  lane: `Pick an enemy to charge${hasRule("CHARGE-6") ? ", or a square to name one later" : ""}`,
  creature: "Pick a target",
  corner: `Pick a ${cell}, near the corner where it should burst`,
  direction: `Pick a ${cell} to point it at`,
  square: `Pick a ${cell}`,
  door: "Pick a door",
});

const NOBODY: Record<string, string> = {
  lane: "No enemy can be charged from here",
  creature: "No enemy is in range",
};

/** What the button under the pointer or a click would do or, with neither, what to do next. */
export function guidance(): { title?: string; notes: Note[] } {
  const offer = buttons.value.find(({ id }) => id === explained.value)?.offer;
  const refusal = offer ? offer.refusal : plan.value?.refusal;
  const why: Note[] = refusal ? [{ text: refusal.message, tone: "warn", rule: refusal.rule }] : [];
  if (offer) {
    const about = { text: offer.about, rule: offer.rule };
    return { title: `${offer.label} · ${cost(offer)}`, notes: [about, ...why] };
  }
  if (plan.value) return { title: plan.value.title, notes: refusal ? why : plan.value.notes };
  if (clickClosesCard.value) return { notes: [] };
  if (
    isGm.value &&
    !actor.value &&
    !inCombat.value &&
    Object.keys(view.value?.creatures ?? {}).length
  ) {
    return { title: "Drag a creature, or pick one to command it", notes: [] };
  }
  const nobody = NOBODY[aim.value];
  const notes: Note[] = nobody && !targets.value.length ? [{ text: nobody }] : [];
  // A finger cannot point at the button to read this.
  const held = armedOffer.value;
  const isOnlyText = held?.picks?.judged === "not"; // The whole of it is shown instead.
  if (held && !isOnlyText && manifest.value?.actions[held.command.type]?.look.explained)
    notes.push({ text: held.about, rule: held.rule });
  const hint = hints(cellWord.value)[aim.value];
  const lead = armedOffer.value && aim.value !== "lane" ? `${armedOffer.value.label}: ` : "";
  return { title: hint && (lead ? lead + hint.toLowerCase() : hint), notes };
}
