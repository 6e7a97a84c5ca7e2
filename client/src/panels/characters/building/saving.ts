/** Changes to a character: edits, which the GM's settings govern, and its own actions. */
import type { CharacterView } from "../../../connection";
import type { Reason } from "../../../ui/faults";
import { toast } from "../../../ui/toast";
import { editedSheet, saverOf } from "../editing";
import { change, reasonFor } from "../sending";
import { type Build, buildIn } from "./guide";

export interface Draft {
  name: string;
  portrait: string;
  build: Build;
}

/** What an edit starts from. Figures are left out, or the server would take them for overrides. */
export function draftOf(character: CharacterView): Draft {
  const sheet = editedSheet(character);
  return { name: sheet.name, portrait: sheet.portrait, build: buildIn(sheet) as Build };
}

/** A function that saves a change to its build, and resolves to the reason if that is refused. */
export function saverOfBuild<B extends Build>(character: CharacterView) {
  const base = draftOf(character);
  const save = saverOf(character.id, { ...base });
  return (edit: (build: B) => Partial<B>, rest: Partial<Draft> = {}) =>
    save({ ...base, ...rest, build: { ...base.build, ...edit(base.build as B) } });
}

export const actAs = ({ id }: CharacterView, action: Record<string, unknown>, force = false) =>
  change({ type: "act_as_character", character: id, action }, force).then(reasonFor);

export const wordsOf = (reason: Reason) => (typeof reason === "string" ? reason : reason.message);

/** For a button that has no form in which to say why it was refused. */
export async function orToast(done: Promise<Reason | null>): Promise<void> {
  const reason = await done;
  if (reason) toast(wordsOf(reason), { kind: "danger" });
}
