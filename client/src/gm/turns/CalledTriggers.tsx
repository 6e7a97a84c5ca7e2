import { useState } from "preact/hooks";
import type { CreatureView } from "../../connection";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { order } from "../orders";
import { inCharge, roster } from "../table";
import { living } from "./combat";

function Called({ target, watcher: { name, watch } }: { target: string; watcher: CreatureView }) {
  const [subject, setSubject] = useState("");
  const others = living.value.filter(([id]) => id !== target);
  const call = () => order({ type: "gm_trigger", target, subject: subject || null });
  return (
    <section class="banner gm-banner floating" aria-label={`Overwatch of ${name}`}>
      <span>
        {name}: {watch}
      </span>
      <Select
        name="Who sets it off"
        value={subject}
        options={[
          ["", "Who sets it off?"],
          ...others.map(([id, other]) => [id, other.name] as const),
        ]}
        onChange={(id) => setSubject(id)}
      />
      <Button small onClick={call}>
        It happens
      </Button>
    </section>
  );
}

/** An Overwatch that waits on the GM's word is easily forgotten, so it stays in view. */
export function CalledTriggers() {
  const waiting = inCharge.value ? roster.value.filter(([, { called }]) => called) : [];
  return (
    <>
      {waiting.map(([target, watcher]) => (
        <Called key={target} target={target} watcher={watcher} />
      ))}
    </>
  );
}
