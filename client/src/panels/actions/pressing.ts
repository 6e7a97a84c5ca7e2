/** What an action's button says and does, on the bar or under More. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { tool } from "../../board";
import type { ActionOffer } from "../../connection";
import { systemClient } from "../../systems";
import { inCombat, isGm } from "../../tools/play/actor";
import { arm, armed } from "../../tools/play/choices";
import { commit } from "../../tools/play/plan";
import { turnAnswer } from "../../tools/play/preview";
import { keepWeapon } from "../../tools/play/striking";
import { useKeys } from "../../ui/keys";
import { hasRule } from "../../ui/RuleLink";
import { pointAt, refuse } from "../../ui/refusal";
import { capital, counted } from "../../ui/words";
import { buttons } from "./buttons";

/** The button under the pointer or the focus, which the strip above the bar explains. */
export const explained = signal<string | null>(null);
export const moreIsOpen = signal(false);

export function cost(offer: ActionOffer): string {
  const { label, actions, bonus, feet, master, spends, left, aim } = offer;
  if (feet && inCombat.value) return `${feet} ft${actions ? " of a new Move Action" : ""}`;
  if (aim === "lane" && hasRule("CHARGE-6"))
    return `${counted(actions, "Action")}, or two to run farther`;
  // A power's own uses are a pool of its name, which `left` says well enough.
  const pools = Object.entries(spends).filter(([pool]) => capital(pool) !== capital(label));
  const prices = [
    ...(actions && inCombat.value ? [counted(actions, "Action")] : []),
    ...(bonus && inCombat.value ? ["Bonus Action"] : []),
    ...(offer.picks?.cost === "reaction" && inCombat.value ? ["Reaction"] : []),
    ...pools.map(
      ([pool, amount]) =>
        `${amount || "some of the"} ${offer.picks && amount === 1 ? pool.replace(/(slot|action)s$/, "$1") : pool}`,
    ),
  ];
  const isPaid = offer.picks?.cost === "attack" && inCombat.value;
  const price = prices.join(" and ") || (isPaid ? "Part of the action already taken" : "Free");
  return [price, master && "Master", left != null && `${left} left`].filter(Boolean).join(", ");
}

/** Does the action or, if it needs aiming, takes it in hand. */
export async function choose(id: string): Promise<void> {
  await turnAnswer.settled();
  const offer = buttons.peek().find((button) => button.id === id)?.offer;
  if (!offer) return;
  tool.value = null;
  keepWeapon(offer);
  const aimIt = () => arm(offer.aim === "path" || armed.peek() === id ? null : id);
  // One with picks is read, and its slot chosen, before it is taken.
  if (offer.aim === "none" && !(offer.picks && systemClient.value?.picking)) {
    await commit({ command: offer.command });
  } else if (offer.refusal) refuse(offer.refusal, isGm.peek() ? aimIt : undefined);
  else aimIt();
}

function press(id: string, event: MouseEvent): void {
  // The second half of a double click would end the next creature's turn too.
  if (event.detail > 1) return;
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  pointAt(left, top + 10);
  moreIsOpen.value = false;
  explained.value = null;
  void choose(id);
}

export const attributesOf = (id: string, offer: ActionOffer, key?: string) => ({
  "aria-label": offer.label,
  "aria-description": `${cost(offer)}. ${offer.refusal?.message ?? offer.about}`,
  "aria-keyshortcuts": key,
  onClick: (event: MouseEvent) => press(id, event),
});

/** Closes a list above the bar at Escape, or at a press outside what `inside` selects. */
export function useClosing(close: () => void, inside: string): void {
  useKeys(
    () => [
      { key: "escape", label: "Cancel", group: "The board", run: close, order: 10, keyOnly: true },
    ],
    [],
  );
  useLayoutEffect(() => {
    const elsewhere = (event: Event) => {
      const target = event.target as Element;
      if (target.closest(inside)) return;
      // The press that closes it is no order to move.
      if (target.matches("canvas.board")) event.stopPropagation();
      close();
    };
    addEventListener("pointerdown", elsewhere, true);
    return () => removeEventListener("pointerdown", elsewhere, true);
  }, []);
}
