import { Crosshair, Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { selected } from "../../board";
import { type EventView, view } from "../../connection";
import { act } from "../../tools/act";
import { actor, commands, creature, nameOf } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { barsOf } from "./values";

function Choices({ total, tokens, close }: { total: number; tokens: string[]; close(): void }) {
  // A token picked on the board after one was chosen in the list takes over.
  const [chosen, setChosen] = useState({ id: "", since: selected.value });
  const [barName, setBarName] = useState("");
  const listed = chosen.since === selected.value ? chosen.id : "";
  const id = [listed, selected.value, actor.value, ...tokens].find(commands) as string;
  const body = creature(id);
  const bars = body ? barsOf(body).map(({ name }) => name) : [];
  const bar = bars.includes(barName) ? barName : (bars[0] ?? "");
  const apply = (by: number) => {
    close();
    act({ type: "bar", actor: id, bar, by });
  };
  return (
    <fieldset class="free-apply" aria-label={`Apply ${total}`}>
      <Select
        name="Token"
        value={id}
        options={tokens.map((each) => [each, nameOf(each)])}
        onChange={(each) => setChosen({ id: each, since: selected.value })}
      />
      {bars.length > 1 && (
        <Select
          name="Bar"
          value={bar}
          options={bars.map((name) => [name, name])}
          onChange={setBarName}
        />
      )}
      <Button small icon={Minus} onClick={() => apply(-total)}>
        Damage
      </Button>
      <Button small icon={Plus} onClick={() => apply(total)}>
        Heal
      </Button>
      <Button small kind="quiet" onClick={close}>
        Cancel
      </Button>
    </fieldset>
  );
}

/** Under a rolled total in the log: takes it from a bar, or adds it to one. */
export function Apply({ event }: { event: EventView }) {
  const [open, setOpen] = useState(false);
  const total = event.roll?.total;
  const isTotal = event.type === "roll" || (event.type === "check" && event.kind === "dice");
  if (!isTotal || !total || total < 0) return null;
  const tokens = Object.keys(view.value?.creatures ?? {}).filter(commands);
  if (!tokens.length) return null;
  if (open) return <Choices total={total} tokens={tokens} close={() => setOpen(false)} />;
  return (
    <Button small kind="quiet" class="free-offer" icon={Crosshair} onClick={() => setOpen(true)}>
      Apply {total}
    </Button>
  );
}
