import { computed } from "@preact/signals";
import { inUnits, type Square, selected } from "../../board";
import { type AnyCommand, ask, type Refusal, type Reply, view } from "../../connection";
import { counted } from "../../ui/words";
import { act, attempt } from "../act";
import { actor, creature, ownPrompt } from "./actor";
import { asking, type Question } from "./asking";
import { arm, armed, mode, spot } from "./choices";
import { type Intent, intent, toRest } from "./intent";
import {
  areaNotes,
  attackNotes,
  fallNotes,
  friendNotes,
  laneNotes,
  type Note,
  provokeNotes,
  readinessNotes,
  saveNotes,
} from "./notes";
import { aim, armedOffer, stepsTo, turnAnswer } from "./preview";
import { noteAction } from "./spent";
import { keepWeapon } from "./striking";
import { isFriendlyFire } from "./targets";

export type Plan = Intent & { notes: Note[]; refusal?: Refusal | null };

const FRIEND: Note = { text: "On your own side", tone: "warn" };

const isEnemy = (id?: string) => creature(id)?.side !== creature(actor.value)?.side;

const PICK_FIRST: Note = { text: "Pick it twice to attack" };

const about = (command: AnyCommand, approaches = false): Question => ({
  type: "command",
  actor: actor.value ?? "",
  command,
  approach: approaches ? mode.value : null,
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
    return wanted && turnAnswer.fresh.value ? about(wanted, !!intent.value?.strike) : null;
  });
  return computed(() => read(answer.fresh.value ? answer.last.value.reply : null));
}

const isTooFar = ({ refusal }: Partial<Plan>) => refusal?.code === "too_far";
const first = answerAbout(() => (intent.value?.ask ? intent.value.command : undefined));
const second = answerAbout(() => (isTooFar(first.value) ? intent.value?.longer : undefined));
const answered = () => (intent.value?.longer && isTooFar(first.value) ? second : first).value;

const provokedAlong = (path: Square[]) =>
  stepsTo(path.at(-1) as Square)?.flatMap((step) => step.provokes ?? []) ?? [];

/** What a click would do, with all that the server has said about it. */
export const plan = computed((): Plan | null => {
  if (!intent.value) return null;
  const whole = { ...intent.value, ...answered() };
  const { lane, attack, area, strike, route } = whole;
  const jumps = whole.command.type === "jump";
  const cost = lane && !ownPrompt.value ? ` · ${counted(lane.actions, "Action")}` : "";
  const notes = [
    ...(isFriendlyFire(armedOffer.value, whole.target) ? [FRIEND] : []),
    ...(whole.notes ?? []),
    ...fallNotes(whole.falls ?? [], !jumps),
    ...(isEnemy(whole.target) ? readinessNotes(whole.target, !!lane) : []),
    ...(lane ? laneNotes(lane) : []),
    ...(attack ? attackNotes(attack) : []),
    ...(strike && route ? provokeNotes(provokedAlong(route.path)) : []),
    ...(strike && !strike.atOnce && !spot.value?.pinned ? [PICK_FIRST] : []),
    ...(area && aim.value !== "square" ? areaNotes(area) : []),
    ...(area && armedOffer.value?.harms ? friendNotes(area) : []),
    ...saveNotes(whole.saves ?? []),
    ...(whole.about ? [{ text: whole.about }] : []),
    ...(!attack && armedOffer.value?.command.type === "power"
      ? [{ text: armedOffer.value.about }]
      : []),
  ];
  if (strike) {
    const title = (isTooFar(first.value) && whole.longerTitle) || whole.title;
    const [at, span] = [route?.path.at(-1), creature(actor.value)?.span];
    if (!route || !at || !span) return { ...whole, notes, title };
    const both = `Move ${inUnits(route.feet)}, then ${title}`;
    return { ...whole, notes, title: both, path: route.path, ghost: { at, span } };
  }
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

/** The attack is dropped if the move is interrupted, since its preview no longer holds. */
async function moveAndStrike(command: AnyCommand, fromHere?: AnyCommand): Promise<boolean> {
  const who = actor.peek() ?? "";
  const found = read(await ask(about(command, true)));
  if (!found.route) return act(fromHere && isTooFar(found) ? fromHere : command);
  const { path } = found.route;
  const moved = await attempt({ type: "move", actor: who, mode: mode.peek(), path });
  if (!moved.ok) return false;
  const { prompt, turn } = view.peek() ?? {};
  const arrived = !prompt && turn === who && String(creature(who)?.at) === String(path.at(-1));
  if (arrived) await attempt(command, { afterMove: moved.seq });
  return true;
}

const unanswered = new Set<string>();

/** A second click before the first is answered would repeat an attack that nobody meant twice. */
export async function commit(
  wanted: Pick<Intent, "command" | "longer" | "ghost" | "strike"> | null = intent.peek(),
): Promise<void> {
  const [key, aimed] = [JSON.stringify(wanted?.command), armed.peek()];
  if (!wanted || unanswered.has(key)) return;
  unanswered.add(key);
  const [command, { longer, strike }, who] = [toRest(wanted), wanted, actor.peek()];
  const weapon = strike?.weapon ?? armedOffer.peek();
  if (weapon) keepWeapon(weapon);
  if (strike) selected.value = null;
  const taken = strike
    ? await moveAndStrike(command, longer)
    : await act(longer && isTooFar(read(await ask(about(command)))) ? longer : command);
  unanswered.delete(key);
  if (taken && command.type !== "end_turn") noteAction(who);
  // On a slow line the next action may be in hand already.
  if (!taken || (armed.peek() && armed.peek() !== aimed)) return;
  arm(null);
  spot.value = null;
}
