import { computed, effect, signal } from "@preact/signals";
import { type Square, selected } from "../../board";
import { type ActionOffer, type Reach, view } from "../../connection";
import { actor, mayAct, ownPrompt } from "./actor";
import { asking } from "./asking";
import { armed, idOf, legs, mode } from "./choices";

const isWalking = () => !armed.value && ownPrompt.value?.question.aim !== "lane";

/** Among more creatures than this, lanes are slow to find, and are asked for only to be shown. */
const CROWD = 24;
const wantsLanes = signal(true);

export const turnAnswer = asking(() =>
  actor.value === null
    ? null
    : {
        type: "turn",
        actor: actor.value,
        mode: mode.value,
        via: isWalking() ? legs.value.flat() : [],
        lanes: wantsLanes.value,
      },
);

/** What the actor may do. It may be a moment out of date, which keeps the bar from flickering. */
export const preview = computed(() => {
  const { query, reply } = turnAnswer.last.value;
  return query?.actor === actor.value && reply?.preview?.type === "turn" ? reply.preview : null;
});

effect(() => {
  const [first, ...others] = preview.value?.modes ?? [];
  if (first && first !== mode.peek() && !others.includes(mode.peek())) mode.value = first;
});

// Waypoints that the table has since made impossible are dropped.
effect(() => {
  const { query, reply } = turnAnswer.last.value;
  if (reply && !reply.ok && query?.type === "turn" && query.via?.length) legs.value = [];
});

export const armedOffer = computed(() =>
  preview.value?.actions.find((offer) => idOf(offer) === armed.value),
);

/** What a click on the board picks. */
export const aim = computed((): ActionOffer["aim"] => {
  if (ownPrompt.value && !armedOffer.value) return ownPrompt.value.question.aim;
  return armedOffer.value?.aim ?? (mayAct.value ? "path" : "none");
});

effect(() => {
  const isCrowded = Object.keys(view.value?.creatures ?? {}).length > CROWD;
  // Another creature's card offers a charge if there is a lane to it.
  const hasCard = !!selected.value && selected.value !== actor.value;
  wantsLanes.value = !isCrowded || hasCard || aim.value === "lane";
});

/** The cheapest way to each square that a move can end on, by "x,y". */
export const reach = computed(() => {
  const cheapest = new Map<string, Reach>();
  if (!turnAnswer.fresh.value) return cheapest;
  for (const node of preview.value?.reach ?? []) {
    if (!cheapest.has(String(node.at))) cheapest.set(String(node.at), node);
  }
  return cheapest;
});

/** The steps from the last waypoint to a square, if it is in reach. */
export function stepsTo(square: Square): Reach[] | null {
  const steps: Reach[] = [];
  let node = reach.value.get(String(square));
  for (; node; node = preview.value?.reach[node.parent]) steps.unshift(node);
  return steps.length ? steps : null;
}
