/** Which heroes a player has, may take, and may give back. */
import { computed } from "@preact/signals";
import { Hand, Undo2 } from "lucide-preact";
import { selected } from "../../board";
import { presence, replayed, view } from "../../connection";
import { act } from "../../tools/act";
import { creature, ownCreatures, owns } from "../../tools/play/actor";
import { revealWithEnemy } from "../../tools/play/attention";
import { addCreatureItem } from "../../ui/slots";

const isDead = (id: string) => creature(id)?.wounds === "dead";

/** In an older campaign, a hero may still name a seat that has since left. */
const isPlayed = (owner: number | null | undefined) =>
  owner != null &&
  (presence.value?.seats.some(({ seat, role }) => seat === owner && role === "player") ?? true);

export const unclaimed = computed(() =>
  Object.entries(view.value?.creatures ?? {}).filter(
    ([id, { side, owner, effects }]) =>
      side === "party" &&
      view.value?.side === "party" &&
      !isPlayed(owner) &&
      !isDead(id) &&
      !effects?.some(({ name }) => name === "Summoned"),
  ),
);

export const living = computed(() => ownCreatures.value.filter((id) => !isDead(id)));

export async function claim(id: string): Promise<void> {
  const body = creature(id);
  if (!(await act({ type: "claim", target: id })) || !body) return;
  selected.value = null; // On a phone, the card would stay over the board.
  revealWithEnemy(body);
}

export async function giveBack(id: string): Promise<void> {
  if (await act({ type: "give_back", actor: id })) selected.value = null;
}

export function addHeroItems(): void {
  addCreatureItem({
    label: "Play this hero",
    icon: Hand,
    run: claim,
    when: (id) => unclaimed.value.some(([free]) => free === id),
  });
  addCreatureItem({
    label: "Give back",
    icon: Undo2,
    run: giveBack,
    when: (id) => owns(id) && !replayed.value,
  });
}
