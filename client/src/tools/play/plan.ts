import { computed } from "@preact/signals";
import { inUnits } from "../../board";
import { type AnyCommand, ask, type Refusal, type Reply } from "../../connection";
import { counted } from "../../ui/words";
import { act } from "../act";
import { actor, creature, ownPrompt } from "./actor";
import { asking, type Question } from "./asking";
import { arm, armed, spot } from "./choices";
import { type Intent, intent, toRest } from "./intent";
import {
  areaNotes,
  attackNotes,
  fallNotes,
  friendNotes,
  laneNotes,
  type Note,
  readinessNotes,
  saveNotes,
} from "./notes";
import { aim, armedOffer, turnAnswer } from "./preview";
import { isFriendlyFire } from "./targets";

export type Plan = Intent & { notes: Note[]; refusal?: Refusal | null };

const FRIEND: Note = { text: "On your own side", tone: "warn" };

const isEnemy = (id?: string) => creature(id)?.side !== creature(actor.value)?.side;

const about = (command: AnyCommand): Question => ({
  type: "command",
  actor: actor.value ?? "",
  command,
});

function read(reply?: Reply | null): Partial<Plan> {
  if (!reply) return {};
  if (reply.preview?.type === "command") return reply.preview;
  return {
    refusal: { code: reply.code ?? "", message: reply.message ?? "", rule: reply.rule ?? null },
  };
}

function answerAbout(command: () => AnyCommand | undefined) {
  const answer = asking(() => {
    const wanted = command();
    return wanted && turnAnswer.fresh.value ? about(wanted) : null;
  });
  return computed(() => read(answer.fresh.value ? answer.last.value.reply : null));
}

const isTooFar = ({ refusal }: Partial<Plan>) => refusal?.code === "too_far";
const first = answerAbout(() => (intent.value?.ask ? intent.value.command : undefined));
const second = answerAbout(() => (isTooFar(first.value) ? intent.value?.longer : undefined));
const answered = () => (intent.value?.longer && isTooFar(first.value) ? second : first).value;

/** What a click would do, with all that the server has said about it. */
export const plan = computed((): Plan | null => {
  if (!intent.value) return null;
  const whole = { ...intent.value, ...answered() };
  const { lane, attack, area } = whole;
  const jumps = whole.command.type === "jump";
  const cost = lane && !ownPrompt.value ? ` · ${counted(lane.actions, "Action")}` : "";
  const notes = [
    ...(isFriendlyFire(armedOffer.value, whole.target) ? [FRIEND] : []),
    ...(whole.notes ?? []),
    ...fallNotes(whole.falls ?? [], !jumps),
    ...(isEnemy(whole.target) ? readinessNotes(whole.target, !!lane) : []),
    ...(lane ? laneNotes(lane) : []),
    ...(attack ? attackNotes(attack) : []),
    ...(area && aim.value !== "square" ? areaNotes(area) : []),
    ...(area && armedOffer.value?.harms ? friendNotes(area) : []),
    ...saveNotes(whole.saves ?? []),
    ...(whole.about ? [{ text: whole.about }] : []),
    ...(!attack && armedOffer.value?.command.type === "power"
      ? [{ text: armedOffer.value.about }]
      : []),
  ];
  if (whole.route) {
    const tag = inUnits(whole.route.feet);
    return {
      ...whole,
      notes,
      tag,
      title: `${jumps ? "Jump" : "Move"} ${tag}`,
      path: whole.route.path,
    };
  }
  return { ...whole, notes, title: lane ? `${whole.title} · ${lane.feet} ft${cost}` : whole.title };
});

const unanswered = new Set<string>();

/** A second click before the first is answered would repeat an attack that nobody meant twice. */
export async function commit(
  wanted: Pick<Intent, "command" | "longer" | "ghost"> | null = intent.peek(),
): Promise<void> {
  const [key, aimed] = [JSON.stringify(wanted?.command), armed.peek()];
  if (!wanted || unanswered.has(key)) return;
  unanswered.add(key);
  const [command, { longer }] = [toRest(wanted), wanted];
  const taken = await act(longer && isTooFar(read(await ask(about(command)))) ? longer : command);
  unanswered.delete(key);
  // On a slow line the next action may be in hand already.
  if (!taken || (armed.peek() && armed.peek() !== aimed)) return;
  arm(null);
  spot.value = null;
}
