/** The demo's three lessons, one for each of the first three turns that a newcomer takes with a hero. */
import { computed } from "@preact/signals";
import { hasOlder, log, page, view } from "../../connection";
import { actor, creature, decidesFor, isGm, mayAct, movesByTurn } from "../../tools/play/actor";
import { laneTo } from "../../tools/play/intent";
import { armedOffer, preview } from "../../tools/play/preview";
import { remembered } from "../../ui/remembered";

interface Lesson {
  title: string;
  /** The type of the command that it teaches. */
  command: string;
  text: string;
  /** Said once the action is in hand. */
  inHand?: string;
}

/** `button` is the type of the action that the bar should point out. */
type Advice = { title: string; text: string; button?: string };

const LESSONS: Lesson[] = [
  {
    title: "Move",
    command: "move",
    text: "Pick a square. Inside the solid line costs one Action.",
  },
  {
    title: "Charge",
    command: "charge",
    text: "Choose Charge below to run and strike at once.",
    inHand: "Pick a ringed enemy. Its odds show first.",
  },
  {
    title: "Overwatch",
    command: "overwatch",
    text: "Choose Overwatch below to strike in an enemy’s turn.",
    inHand: "It fires in the shaded zone. Choose Set Overwatch.",
  },
];

const dismissed = remembered("coached", "");

export function stopCoaching(): void {
  dismissed.value = page.campaign;
}

/** Read from the log, so that it survives a reload. */
const progress = computed(() => {
  const events = log.value.flatMap((entry) => entry.events);
  const fight = events.slice(
    Math.max(
      0,
      events.findLastIndex(({ type }) => type === "combat"),
    ),
  );
  const turns = fight.filter(
    ({ type, actor }) => type === "turn" && actor?.side === "party" && decidesFor(actor.id),
  );
  const since = fight.slice(fight.findLastIndex(({ type }) => type === "turn"));
  const own = since.filter((event) => event.actor?.id === view.value?.turn);
  return {
    step: Math.max(1, turns.length),
    done: own.map(({ type, kind }) => (type === "move" ? type : kind)),
  };
});

function isPossible({ command }: Lesson): boolean {
  if (!preview.value) return true;
  if (command === "charge") return Object.keys(view.value?.creatures ?? {}).some(laneTo);
  return preview.value.actions.some((offer) => offer.command.type === command && !offer.refusal);
}

export const advice = computed((): Advice | null => {
  if (!view.value?.settings.tutorial || dismissed.value === page.campaign || hasOlder.value)
    return null;
  const { step, done } = progress.value;
  const lesson = LESSONS[step - 1];
  if (!lesson || !movesByTurn.value || !mayAct.value || view.value.prompt) return null;
  if (creature(actor.value)?.side !== "party") {
    return isGm.value
      ? { title: "The monsters are yours too", text: "Move it, attack, and choose End turn." }
      : null;
  }
  const title = `${step} of ${LESSONS.length}: ${lesson.title}`;
  const next = view.value.actions ? "Use your other Action, or End turn." : "Now choose End turn.";
  if (done.includes(lesson.command)) {
    const last = "That is all you need. End the turn and fight on.";
    return { title, text: step < LESSONS.length ? `Well done. ${next}` : last };
  }
  if (!isPossible(lesson)) {
    return { title, text: `${lesson.title} is not possible just now. Try it on a later turn.` };
  }
  if (lesson.inHand && armedOffer.value?.command.type === lesson.command)
    return { title, text: lesson.inHand };
  return { title, text: lesson.text, button: lesson.inHand && lesson.command };
});
