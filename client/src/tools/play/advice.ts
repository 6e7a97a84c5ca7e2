/** The table's plan for the creature that play waits for: shown at one press, played at the next. */
import { computed, effect, signal } from "@preact/signals";
import { view } from "../../connection";
import { act, explain } from "../act";
import { commands, creature } from "./actor";
import { asking } from "./asking";
import { armed, spot } from "./choices";

/** The creature with the prompt or, if there is none, the turn. */
export const awaited = computed(() => view.value?.prompt?.actor ?? view.value?.turn ?? null);
export const mayAdvise = computed(() => !!view.value?.autoplay && commands(awaited.value));
export const tablePlays = (id: string | null) =>
  id !== null && !!view.value?.autoplay?.creatures.includes(id);

const askedFor = signal<string | null>(null);
const answer = asking(() => (askedFor.value ? { type: "plan", actor: askedFor.value } : null));

export const advice = computed(() => {
  const { query, reply } = answer.last.value;
  const body = creature(askedFor.value);
  return body && query?.actor === askedFor.value && reply?.plan ? { body, ...reply.plan } : null;
});

export function hideAdvice(): void {
  askedFor.value = null;
}

export async function showOrPlay(): Promise<void> {
  const actor = awaited.peek();
  if (!actor) return;
  if (askedFor.peek() === actor) {
    hideAdvice();
    await act({ type: "play_turn", actor });
    return;
  }
  spot.value = null;
  askedFor.value = actor;
  await answer.settled();
  const { reply } = answer.last.peek();
  if (!reply || reply.ok || askedFor.peek() !== actor) return;
  hideAdvice();
  explain(reply);
}

const moment = computed(() => {
  const { round, turn, prompt, scene } = view.value ?? {};
  return JSON.stringify([round, turn, prompt, scene?.key, mayAdvise.value]);
});
moment.subscribe(hideAdvice);
effect(() => {
  if (armed.value || spot.value?.pinned) hideAdvice();
});
