/** What an open card means for a click on the board. */
import { computed } from "@preact/signals";
import { gridCursor, selected } from "../../board";
import { cardIsHidden } from "../../covers";
import { actor, commands, creature, inCombat, movesByTurn } from "./actor";
import { group } from "./group";

/**
 * Whether a click on the map only closes the card. Outside combat a creature is picked in order to
 * walk it, and the keyboard closes a card with Escape.
 */
export const clickClosesCard = computed(() => {
  const picked = !movesByTurn.value && selected.value === actor.value;
  const isOpen = group.value.length > 0 || (!!creature(selected.value) && !picked);
  return isOpen && !cardIsHidden.value && !gridCursor.value;
});

// A card that was opened by picking a creature to walk would cost the first click of the fight.
inCombat.subscribe((fighting) => {
  if (fighting && commands(selected.value)) selected.value = null;
});
