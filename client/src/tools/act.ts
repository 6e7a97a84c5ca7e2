import { send, you } from "../connection";
import { refuse } from "../ui/refusal";

/** Refusals by a rule of the game, which the GM may overrule. */
function mayForce(command: object, code?: string | null): boolean {
  const final = ["bad_command", "forbidden", "rate_limited"];
  return you.value?.role === "gm" && "actor" in command && !final.includes(code ?? "");
}

/** Sends a command and, if it is refused, says why beside the pointer. */
export async function act(command: Parameters<typeof send>[0], force = false): Promise<boolean> {
  const result = await send(command, { force });
  if (result.ok) return true;
  refuse(result, !force && mayForce(command, result.code) ? () => act(command, true) : undefined);
  return false;
}
