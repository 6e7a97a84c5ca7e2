import { useState } from "preact/hooks";
import { type Command, type Reply, send } from "../../connection";
import { fetchCharacters } from "./store";

/** Resolves once the characters on screen have the change in them. */
export async function change(command: Command, force = false): Promise<Reply> {
  const reply = await send(command, { force });
  if (reply.ok) await fetchCharacters();
  return reply;
}

export const reasonFor = ({ ok, fault, message }: Reply) =>
  ok ? null : (fault?.message ?? message ?? "That was refused.");

/** A way to send commands, and why the last was refused, for showing beside its controls. */
export function useChange(): [(command: Command) => Promise<Reply>, string | null] {
  const [reason, setReason] = useState<string | null>(null);
  async function run(command: Command): Promise<Reply> {
    const reply = await change(command);
    setReason(reasonFor(reply));
    return reply;
  }
  return [run, reason];
}
