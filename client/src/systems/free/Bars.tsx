import { useState } from "preact/hooks";
import type { CharacterView, CreatureView } from "../../connection";
import { useChange } from "../../panels/characters/sending";
import { act } from "../../tools/act";
import { commands, creature } from "../../tools/play/actor";
import { Problem } from "../../ui/Field";
import { barChange } from "./changes";
import { barsOf } from "./values";

/** Resolves to whether the change was taken. */
type Change = (action: { type: "bar"; bar: string; to?: number; by?: number }) => Promise<unknown>;

function BarBox({ bar, send }: { bar: string; send: Change }) {
  const [typed, setTyped] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    const change = barChange(typed);
    if (!change) return;
    setTyped("");
    if (!(await send({ type: "bar", bar, ...change }))) setTyped(typed);
  };
  return (
    <form onSubmit={submit}>
      <input
        type="text"
        aria-label={`Change ${bar}`}
        title="12 sets it; -7 and +3 change it"
        placeholder="-7, +3"
        enterKeyHint="done"
        value={typed}
        onInput={({ currentTarget: box }) => {
          const isFine = !box.value.trim() || barChange(box.value);
          box.setCustomValidity(isFine ? "" : "Type 12 to set it, or -7 or +3 to change it.");
          setTyped(box.value);
        }}
      />
    </form>
  );
}

/** On a creature's card. */
export function Bars({ id }: { id: string }) {
  const body = creature(id);
  const send: Change = (action) => act({ ...action, actor: id });
  return body ? <BarList body={body} send={commands(id) ? send : undefined} /> : null;
}

/** On a character's sheet, which needs no token. */
export function CharacterBars({
  character: { id, creature, approved },
}: {
  character: CharacterView;
}) {
  const [run, reason] = useChange();
  const send: Change = async (action) =>
    (await run({ type: "act_as_character", character: id, action })).ok;
  return (
    <>
      <BarList body={creature} send={approved ? send : undefined} />
      {reason && <Problem>{reason}</Problem>}
    </>
  );
}

/** With `send`, each bar has a box. Without, the first is left to the header. */
function BarList({ body, send }: { body: CreatureView; send?: Change }) {
  const bars = barsOf(body).slice(send ? 0 : 1);
  if (!bars.length) return null;
  return (
    <ul class="free-bars" aria-label="Bars">
      {bars.map(({ name, left, most, colour }) => (
        <li key={name}>
          <div>
            <span>{name}</span>
            <output aria-label={name}>{`${left} / ${most}`}</output>
            <span class="free-meter">
              <span style={{ width: `${(100 * left) / most}%`, background: colour }} />
            </span>
          </div>
          {send && <BarBox bar={name} send={send} />}
        </li>
      ))}
    </ul>
  );
}
