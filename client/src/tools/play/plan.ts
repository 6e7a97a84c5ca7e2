import { computed } from "@preact/signals";
import type { Refusal } from "../../connection";
import { counted } from "../../ui/words";
import { act } from "../act";
import { actor, ownPrompt } from "./actor";
import { asking } from "./asking";
import { arm, spot } from "./choices";
import { type Intent, intent } from "./intent";
import { areaNotes, attackNotes, laneNotes, type Note } from "./notes";
import { turnAnswer } from "./preview";

export type Plan = Intent & { notes: Note[]; refusal?: Pick<Refusal, "message" | "rule"> | null };

const commandAnswer = asking(() => {
  const wanted = intent.value;
  if (!wanted?.ask || !actor.value || !turnAnswer.fresh.value) return null;
  return { type: "command", actor: actor.value, command: wanted.command };
});

function answered(): Partial<Plan> {
  const { reply } = commandAnswer.last.value;
  if (!reply || !commandAnswer.fresh.value) return {};
  if (reply.preview?.type === "command") return reply.preview;
  return { refusal: { message: reply.message ?? "", rule: reply.rule ?? null } };
}

/** What a click would do, with all that the server has said about it. */
export const plan = computed((): Plan | null => {
  if (!intent.value) return null;
  const whole = { ...intent.value, ...(intent.value.ask && answered()) };
  const { lane, attack, area } = whole;
  const cost = lane && !ownPrompt.value ? ` · ${counted(lane.actions, "Action")}` : "";
  const notes = [
    ...(whole.notes ?? []),
    ...(lane ? laneNotes(lane) : []),
    ...(attack ? attackNotes(attack) : []),
    ...(area ? areaNotes(area) : []),
  ];
  return { ...whole, notes, title: lane ? `${whole.title} · ${lane.feet} ft${cost}` : whole.title };
});

let sending = false;

/** A second click before the first is answered would repeat an attack that nobody meant twice. */
export async function commit(command = intent.peek()?.command): Promise<void> {
  if (!command || sending) return;
  sending = true;
  const taken = await act(command);
  sending = false;
  if (!taken) return;
  arm(null);
  spot.value = null;
}
