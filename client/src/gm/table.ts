/** The table as the GM's tools read it and change it. */
import { computed, effect, signal } from "@preact/signals";
import {
  type AnyCommand,
  type CreatureView,
  type GmView,
  live,
  presence,
  replayed,
  send,
  view,
} from "../connection";
import { act } from "../tools/act";
import { refuse } from "../ui/refusal";
import { toast } from "../ui/toast";

const COMMAND_BYTES = 256_000;

/** The GM's part of the view. A side's view has none, so the last one is kept meanwhile. */
export const gm = signal<GmView | null>(null);
effect(() => {
  gm.value = live.value?.view.gm ?? gm.peek();
});

export const scene = computed(() => view.value?.scene ?? null);
export const sceneId = computed(() => (view.value?.gm && scene.value?.key) || null);
export const creatures = computed(() => view.value?.creatures ?? {});
/** The creatures on the scene: the party first, then by side and name. */
export const roster = computed(() => {
  const rank = ({ side, name }: CreatureView) => `${side === "party" ? "" : side} ${name}`;
  return Object.entries(creatures.value).sort(([, a], [, b]) =>
    rank(a).localeCompare(rank(b), undefined, { numeric: true }),
  );
});
/** The party, the foes, and any other side that has a creature here. */
export const sides = computed(() => [
  ...new Set(["party", "foes", ...Object.values(creatures.value).map(({ side }) => side)]),
]);
/** A scene is on screen, live and through the GM's own eyes. */
export const inCharge = computed(() => sceneId.value !== null && !replayed.value);
export const players = computed(
  () => presence.value?.seats.filter(({ role }) => role === "player") ?? [],
);

/** Sends commands as one entry of the log, which one undo takes back. */
export async function order(...commands: AnyCommand[]): Promise<boolean> {
  const command = commands.length > 1 ? { type: "batch", commands } : commands[0];
  if (!command) return false;
  if (JSON.stringify(command).length <= COMMAND_BYTES) return act(command);
  refuse({ message: "That is more than one command can hold (256 KB). Do it in parts." });
  return false;
}

/** For a form, which shows the reason for a refusal itself. */
export async function problemWith(command: AnyCommand): Promise<string | null> {
  const result = await send(command);
  return result.ok ? null : (result.message ?? "That was refused.");
}

/** For what removes something: says so, and offers the way back. */
export async function orderUndoable(done: string, ...commands: AnyCommand[]): Promise<void> {
  if (await order(...commands)) toast(`${done} Undo brings it back.`);
}
