/** How the fight stands, and what the GM can do to it as a whole. */
import { computed } from "@preact/signals";
import { type CreatureView, view } from "../../connection";
import { inCombat } from "../../tools/play/actor";
import { confirmed } from "../../ui/FormDialog";
import { order, problemWith } from "../orders";
import { creatures, inCharge, roster } from "../table";

const sidesOf = (some: CreatureView[]) => new Set(some.map(({ side }) => side)).size;

export const living = computed(() => roster.value.filter(([, { wounds }]) => wounds !== "dead"));
export const fighting = computed(() => inCharge.value && inCombat.value);
export const mayStart = computed(
  () => inCharge.value && !inCombat.value && living.value.length > 0,
);

export const fighters = computed(
  () => view.value?.order.flatMap((id) => creatures.value[id] ?? []) ?? [],
);
export const sidesStanding = computed(() =>
  sidesOf(fighters.value.filter(({ wounds }) => wounds !== "dead" && wounds !== "down")),
);
export const decided = computed(() => sidesStanding.value < 2 && sidesOf(fighters.value) > 1);

export const skipTurn = () => order({ type: "skip_turn" });
export const togglePause = () => order({ type: "set_table", paused: !view.value?.settings.paused });

/** On a tablet its button is a bare flag, so a fight that is still open asks first. */
export function endCombat(): void {
  const command = { type: "end_combat" } as const;
  if (sidesStanding.value < 2) order(command);
  else confirmed("End combat", "More than one side is still standing.", () => problemWith(command));
}
