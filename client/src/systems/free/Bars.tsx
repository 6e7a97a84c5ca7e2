import { useState } from "preact/hooks";
import type { CreatureView } from "../../connection";
import { act } from "../../tools/act";
import { commands, creature } from "../../tools/play/actor";
import { refuse } from "../../ui/refusal";
import { barChange } from "./changes";
import { barsOf } from "./values";

function BarBox({ id, bar }: { id: string; bar: string }) {
  const [typed, setTyped] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!typed.trim()) return;
    const change = barChange(typed);
    if (!change) return refuse({ message: "Type 12 to set it, or -7 or +3 to change it." });
    setTyped("");
    if (!(await act({ type: "bar", actor: id, bar, ...change }))) setTyped(typed);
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
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    </form>
  );
}

/** On a creature's card. */
export function Bars({ id }: { id: string }) {
  const body = creature(id);
  return body ? <BarList body={body} changes={commands(id) ? id : undefined} /> : null;
}

/** With the id that it `changes`, each bar has a box. Without, the first is left to the header. */
export function BarList({ body, changes }: { body: CreatureView; changes?: string }) {
  const bars = barsOf(body).slice(changes ? 0 : 1);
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
          {changes && <BarBox id={changes} bar={name} />}
        </li>
      ))}
    </ul>
  );
}
