import { computed, effect, signal } from "@preact/signals";
import { type Point, selected } from "../../board";
import { type CreatureView, manifest, presence, replayed, role, view, you } from "../../connection";

export function creature(id: string | null | undefined): CreatureView | undefined {
  const creatures = view.value?.creatures ?? {};
  return id != null && Object.hasOwn(creatures, id) ? creatures[id] : undefined;
}

export const nameOf = (id: string | null | undefined) => creature(id)?.name ?? "something";
export const isGm = computed(() => role.value === "gm");
export const inCombat = computed(() => view.value?.round != null);

export const movesFreely = computed(() => manifest.value?.moves_freely ?? false);
/** Whether a creature moves only on its turn, and pays for it. */
export const movesByTurn = computed(() => inCombat.value && !movesFreely.value);

export function owns(id: string | null | undefined): boolean {
  return you.value !== null && creature(id)?.owner === you.value.seat;
}

export function playerOf(id: string): string | undefined {
  return presence.value?.seats.find(({ seat }) => seat === creature(id)?.owner)?.name;
}

export function commands(id: string | null | undefined): boolean {
  return !replayed.value && creature(id) !== undefined && (isGm.value || owns(id));
}

/** The GM may command anybody, but is expected to decide only for those that no player has. */
export function decidesFor(id: string | null | undefined): boolean {
  return commands(id) && (owns(id) || creature(id)?.owner == null);
}

export const ownCreatures = computed(() => Object.keys(view.value?.creatures ?? {}).filter(owns));

/** The open prompt, if this seat may answer it. */
export const ownPrompt = computed(() => {
  const prompt = view.value?.prompt;
  return prompt && commands(prompt.actor) ? prompt : null;
});

/** A token in the hand: `grip` is the point where it was taken. */
export const dragged = signal<{ id: string; grip: Point } | null>(null);

const lastOwn = signal<string | null>(null);
effect(() => {
  if (owns(selected.value)) lastOwn.value = selected.value;
});

/** The creature that the action bar and a click on the board command. */
export const actor = computed((): string | null => {
  const turn = view.value?.turn ?? null;
  if (replayed.value) return null;
  if (ownPrompt.value) return ownPrompt.value.actor;
  if (movesFreely.value && commands(dragged.value?.id)) return dragged.value?.id ?? null;
  if (decidesFor(turn)) return turn;
  if (isGm.value) return commands(selected.value) ? selected.value : null;
  const living = ownCreatures.value.filter((id) => creature(id)?.wounds !== "dead");
  const own = living.length ? living : ownCreatures.value;
  return own.find((id) => id === lastOwn.value) ?? own[0] ?? null;
});

/** Whether the board stands still for players because no GM is at the table. */
export const awaitsGm = computed(() => {
  const { seats = [], online = [] } = presence.value ?? {};
  const gms = seats.filter(({ role }) => role === "gm");
  const isAway = gms.length > 0 && !gms.some(({ seat }) => online.includes(seat));
  return !isGm.value && isAway && !!view.value?.settings.wait_for_gm && !view.value.autoplay?.no_gm;
});

/** Whether it is for the actor to act just now. */
export const mayAct = computed(() => {
  const { turn, prompt, gm_acting, settings } = view.value ?? {};
  if (!actor.value || awaitsGm.value || (settings?.paused && !isGm.value)) return false;
  if (prompt) return prompt.actor === actor.value;
  if (movesFreely.value) return true;
  return !gm_acting && (!inCombat.value || turn === actor.value);
});
