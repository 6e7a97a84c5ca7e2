/** What the player has chosen so far towards the next command. None of it is on the server yet. */
import { batch, computed, effect, signal } from "@preact/signals";
import type { Point, Square } from "../../board";
import { type ActionOffer, type AskTurn, view } from "../../connection";
import { actor, creature } from "./actor";
import { setGroup } from "./group";

export type Corner = "nw" | "ne" | "se" | "sw";

/** Names an action of the bar, the same from one preview to the next. */
export const idOf = (offer: ActionOffer) => offer.button.id;

/** The id of the action that is being aimed. With none, a click moves. */
export const armed = signal<string | null>(null);
export const mode = signal<NonNullable<AskTurn["mode"]>>("walk");
/** For a move, every step up to each waypoint; for a charge, one square a leg. */
export const legs = signal<Square[][]>([]);
export const chargeActions = signal<number | null>(null);
export const chargeWeapon = signal<string | null>(null);
export const corner = signal<Corner | null>(null);

export interface Spot {
  at: Point;
  /** Says which, where several creatures share the square or a door lies across it. */
  creature?: string;
  door?: string;
  /** It waits for a second tap or for Confirm, and hovering leaves it alone. */
  pinned?: boolean;
}

/** Where on the board the player is pointing. */
export const spot = signal<Spot | null>(null);

export { dragged } from "./actor";

export function arm(id: string | null): void {
  batch(() => {
    armed.value = id;
    legs.value = [];
    chargeActions.value = chargeWeapon.value = corner.value = null;
    if (spot.peek()?.pinned) spot.value = null;
  });
}

/** Takes back the latest choice. */
export function stepBack(): void {
  if (spot.peek()?.pinned) spot.value = null;
  else if (legs.peek().length) legs.value = legs.peek().slice(0, -1);
  else if (armed.peek()) arm(null);
  else setGroup([]);
}

const isAloft = computed(() => !!creature(actor.value)?.altitude);
const moment = computed(() => {
  const { turn, round, prompt, scene } = view.value ?? {};
  return JSON.stringify([actor.value, turn, round, prompt, scene?.key]);
});
effect(() => {
  moment.value;
  arm(null);
});
effect(() => {
  actor.value;
  mode.value = isAloft.value ? "fly" : "walk";
});
