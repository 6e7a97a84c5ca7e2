/** The ways in which the GM's tools change the table. */
import { type AnyCommand, send } from "../connection";
import { act } from "../tools/act";
import { refuse } from "../ui/refusal";
import { toast } from "../ui/toast";
import { showing } from "./jobs/store";

const COMMAND_BYTES = 256_000;
const WORKING = "Making your change…";

/** Sends commands as one entry of the log, which one undo takes back. */
export async function order(...commands: AnyCommand[]): Promise<boolean> {
  const command: AnyCommand | undefined =
    commands.length > 1 ? { type: "batch", commands } : commands[0];
  if (!command) return false;
  if (JSON.stringify(command).length <= COMMAND_BYTES) return showing(WORKING, () => act(command));
  refuse({ message: "That is more than one command can hold (256 KB). Do it in parts." });
  return false;
}

/** For a form, which shows the reason for a refusal itself. */
export async function problemWith(command: AnyCommand): Promise<string | null> {
  const result = await showing(WORKING, () => send(command));
  return result.ok ? null : (result.message ?? "That was refused.");
}

/** For what removes something: says so, and offers the way back. */
export async function orderUndoable(done: string, ...commands: AnyCommand[]): Promise<void> {
  if (await order(...commands)) toast(`${done} Undo brings it back.`);
}
