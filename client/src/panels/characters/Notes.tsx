import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { CharacterView } from "../../connection";
import { isGm } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { change, reasonFor } from "./sending";

/** By character, what has been typed and not yet saved. It outlasts the dialog. */
const drafts = signal<Record<string, { text: string; base: string } | undefined>>({});
const saving = new Set<string>();

async function save(character: string): Promise<void> {
  const draft = drafts.peek()[character];
  if (!draft || saving.has(character)) return;
  saving.add(character);
  const reason = reasonFor(await change({ type: "write_notes", character, ...draft }));
  saving.delete(character);
  if (reason) return void toast(`The notes are not saved yet. ${reason}`, { kind: "danger" });
  const now = drafts.peek()[character];
  const rest = now && now !== draft ? { text: now.text, base: draft.text } : undefined;
  drafts.value = { ...drafts.peek(), [character]: rest };
  if (rest) await save(character);
}

addEventListener("beforeunload", (event) => {
  if (Object.values(drafts.peek()).some(Boolean)) event.preventDefault();
});

export function Notes({ character: { id, notes, earlier_notes } }: { character: CharacterView }) {
  const draft = drafts.value[id];
  useEffect(() => () => void save(id), [id]);
  return (
    <>
      <Field
        label="Notes"
        hint={`Only you and ${isGm.value ? "its player" : "the GM"} can read these.`}
      >
        <textarea
          rows={10}
          maxLength={20_000}
          value={draft?.text ?? notes}
          onInput={({ currentTarget: { value: text } }) => {
            drafts.value = { ...drafts.value, [id]: { text, base: draft?.base ?? notes } };
          }}
          onBlur={() => save(id)}
        />
      </Field>
      <div>
        <Button small disabled={!draft} onClick={() => save(id)}>
          {draft ? "Save the notes" : "Saved"}
        </Button>
      </div>
      {earlier_notes.map((text) => (
        <section key={text} class="earlier-notes">
          <h3>From before this player, for you alone</h3>
          <p>{text}</p>
        </section>
      ))}
    </>
  );
}
