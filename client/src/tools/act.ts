import { type AnyCommand, overdue, type Reply, send, status, you } from "../connection";
import { refuse, withdrawRefusal } from "../ui/refusal";

/** Refusals that are by no rule of the game, so that not even the GM can overrule them. */
const FINAL = [
  "bad_command",
  "forbidden",
  "rate_limited",
  "unavailable",
  "offline",
  "gone",
  "replay",
  "stale",
  "unanswered",
];

function mayForce(command: object, code?: string | null): boolean {
  return you.value?.role === "gm" && "actor" in command && !FINAL.includes(code ?? "");
}

status.subscribe((now) => now === "online" && withdrawRefusal("offline"));
overdue.subscribe((all) => all.length || withdrawRefusal("unanswered"));

/** Says why a command was refused, beside the pointer, for as long as that holds. */
export function explain(result: Reply, force?: () => void): void {
  const { code } = result;
  // The quick second half of a double click needs no answer.
  if (code === "unanswered" && !overdue.peek().length) return;
  refuse(code === "offline" ? { code, message: "You are offline. Reconnecting…" } : result, force);
}

/** Sends a command and, if it is refused, says why beside the pointer. */
export async function attempt(...[command, how]: Parameters<typeof send>): Promise<Reply> {
  const result = await send(command, how);
  const forcible = !how?.force && mayForce(command, result.code);
  if (!result.ok) explain(result, forcible ? () => act(command, true) : undefined);
  return result;
}

/** The same, for a caller that needs only to know whether it was done. */
export async function act(command: AnyCommand, force = false): Promise<boolean> {
  return (await attempt(command, { force })).ok;
}
