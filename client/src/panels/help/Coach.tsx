/** The demo's three lessons, one for each of the first three turns that a newcomer takes with a hero. */
import { computed } from "@preact/signals";
import { GraduationCap, X } from "lucide-preact";
import { hasOlder, log, page, view } from "../../connection";
import { actor, creature, decidesFor, inCombat, isGm, mayAct } from "../../tools/play/actor";
import { IconButton } from "../../ui/Button";
import { remembered } from "../../ui/remembered";

const LESSONS = [
  {
    title: "Move",
    text: "Pick a square to walk there. Inside the blue line costs one Action.",
    learnt: "move",
  },
  {
    title: "Charge",
    text: "Choose Charge below, then a ringed enemy. The lane and its odds show first.",
    learnt: "charge",
  },
  {
    title: "Overwatch",
    text: "Choose Overwatch below and set it. You will strike in the middle of an enemy’s move.",
    learnt: "overwatch",
  },
];

const dismissed = remembered("coached", "");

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

function advice(): [title: string, text: string] | null {
  const { step, done } = progress.value;
  const lesson = LESSONS[step - 1];
  if (!lesson || !inCombat.value || !mayAct.value || view.value?.prompt) return null;
  if (creature(actor.value)?.side !== "party") {
    return isGm.value
      ? ["The monsters are yours too", "Move it, attack, and choose End turn."]
      : null;
  }
  const title = `${step} of ${LESSONS.length}: ${lesson.title}`;
  if (!done.includes(lesson.learnt)) return [title, lesson.text];
  return [
    title,
    step < LESSONS.length
      ? "Well done. Now choose End turn."
      : "That is all you need. End the turn and fight on.",
  ];
}

export function Coach() {
  const wanted = view.value?.settings.tutorial && dismissed.value !== page.campaign;
  const [title, text] = (wanted && !hasOlder.value && advice()) || [];
  if (!title) return null;
  return (
    <section class="coach floating" aria-label="Coaching">
      <GraduationCap size={22} aria-hidden />
      <p role="status">
        <b>{title}</b>
        {text}
      </p>
      <IconButton
        icon={X}
        label="Stop the coaching"
        onClick={() => {
          dismissed.value = page.campaign;
        }}
      />
    </section>
  );
}
