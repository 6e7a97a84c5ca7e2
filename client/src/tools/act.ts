import { send, you } from "../connection";
import { refuse } from "../ui/refusal";

/** Refusals that are by no rule of the game, so that not even the GM can overrule them. */
const FINAL = [
  "bad_command",
  "forbidden",
  "rate_limited",
  "unavailable",
  "offline",
  "gone",
  "replay",
];

function mayForce(command: object, code?: string | null): boolean {
  return you.value?.role === "gm" && "actor" in command && !FINAL.includes(code ?? "");
}

/** Sends a command and, if it is refused, says why beside the pointer. */
export async function act(command: Parameters<typeof send>[0], force = false): Promise<boolean> {
  const result = await send(command, { force });
  if (result.ok) return true;
  refuse(result, !force && mayForce(command, result.code) ? () => act(command, true) : undefined);
  return false;
}
