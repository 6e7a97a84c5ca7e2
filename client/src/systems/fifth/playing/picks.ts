/** What has been picked for the feature in hand, and the command that it makes. */
import { effect, signal } from "@preact/signals";
import { creatureAt } from "../../../board";
import type { ActionOffer, AnyCommand } from "../../../connection";
import { actor, creature, nameOf } from "../../../tools/play/actor";
import { armed, spot } from "../../../tools/play/choices";
import type { Intent } from "../../../tools/play/intent";
import type { Note } from "../../../tools/play/notes";
import { armedOffer } from "../../../tools/play/preview";
import { listed } from "../../../ui/words";
import { concentrationOf, featureOf } from "./features";

interface Picked {
  level?: number;
  choice?: string;
  amount?: number;
  ritual?: boolean;
  knock_out?: boolean;
  targets: string[];
}

export const picked = signal<Picked>({ targets: [] });

export function pick(part: Partial<Picked>): void {
  const next = { ...picked.peek(), ...part };
  const offer = armedOffer.peek();
  // A lower slot may have fewer darts, and the last of them is picked by the click that sends it.
  const targets = next.targets.slice(0, offer ? mostTargets(offer, next) - 1 : 0);
  picked.value = { ...next, targets };
}

effect(() => {
  armed.value;
  picked.value = { targets: [] };
});

export const levelOf = (offer: ActionOffer, { level } = picked.value) =>
  level ?? offer.picks?.levels?.[0] ?? 0;

export function mostTargets(offer: ActionOffer, chosen = picked.value): number {
  const { targets = 1, targets_per_level = 0, levels = [] } = offer.picks ?? {};
  return targets + targets_per_level * (levelOf(offer, chosen) - (levels[0] ?? 0));
}

/** With all that has been picked, but for its aim. */
export function commandOf(offer: ActionOffer, base: AnyCommand = offer.command): AnyCommand {
  const { targets: _, ...rest } = picked.value;
  return { ...base, ...(offer.picks?.amount ? { amount: 1 } : {}), ...rest } as AnyCommand;
}

/** Such as "Goblin ×2 and Ogre". */
export function tally(ids: readonly string[]): string {
  const count = (id: string) => ids.filter((other) => other === id).length;
  return listed(
    [...new Set(ids)].map((id) => nameOf(id) + (count(id) > 1 ? ` ×${count(id)}` : "")),
  );
}

/** Those picked so far. Any darts or rays that are left go to the last of them. */
export function targetsSoFar(offer: ActionOffer): string[] {
  const { targets } = picked.value;
  const last = targets.at(-1);
  if (!last || !offer.picks?.repeats) return targets;
  return [...targets, ...Array<string>(mostTargets(offer) - targets.length).fill(last)];
}

export function concentrationNotes(offer: ActionOffer): Note[] {
  const body = creature(actor.value);
  const held = body && featureOf(offer)?.concentration && concentrationOf(body);
  return held ? [{ text: `Ends your Concentration on ${held}`, tone: "warn" }] : [];
}

function amongSeveral(offer: ActionOffer, usual: Intent, target: string): Intent {
  const before = picked.value.targets;
  const repeats = offer.picks?.repeats;
  const isTwice = before.includes(target) && !repeats;
  const targets = isTwice ? before : [...before, target];
  const command = { ...commandOf(offer), targets } as AnyCommand;
  const gather = () => pick({ targets: isTwice ? before.filter((id) => id !== target) : targets });
  const isLast = !isTwice && targets.length >= mostTargets(offer);
  // A finger leaves its preview behind, where a tally would count one pick more than there are.
  const title = `${offer.label}: ${isLast ? tally(targets) : nameOf(target)}`;
  return { ...usual, command, title, ask: true, repeats, gather: isLast ? undefined : gather };
}

/** What a click would do, given what it would do without the picks. */
export function withPicks(usual: Intent | null): Intent | null {
  const offer = armedOffer.value;
  if (!offer?.picks) return usual;
  if (offer.aim === "none") {
    // It is shown wherever the pointer is, and only a click on its user takes it.
    const at = spot.value?.at;
    const gather = at && creatureAt(at) === actor.value ? undefined : () => {};
    return { command: commandOf(offer), title: offer.label, ask: true, gather };
  }
  if (!usual) return null;
  if (usual.target && mostTargets(offer) > 1) return amongSeveral(offer, usual, usual.target);
  return { ...usual, command: commandOf(offer, usual.command), ask: true };
}
