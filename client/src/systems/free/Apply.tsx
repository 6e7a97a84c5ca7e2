import { Crosshair, Minus, Plus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { centreOf, distance, selected } from "../../board";
import { type EventView, view } from "../../connection";
import { act } from "../../tools/act";
import { actor, commands, creature, nameOf } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { barsOf } from "./values";

/** Those of other sides than the roller's, the nearest first: whom its damage is likely to be for. */
function foesOf(rollerId: string | undefined, tokens: string[]): string[] {
  const roller = creature(rollerId);
  if (!roller) return [];
  const foes = tokens.flatMap((id) => {
    const body = creature(id);
    const isFoe = body && body.side !== roller.side && !body.conditions.includes("dead");
    return isFoe ? [{ id, away: distance(centreOf(body), centreOf(roller)) }] : [];
  });
  return foes.sort((one, other) => one.away - other.away).map(({ id }) => id);
}

interface ChoicesProps {
  total: number;
  roller?: string;
  tokens: string[];
  close(): void;
}

function Choices({ total, roller, tokens, close }: ChoicesProps) {
  // A token picked on the board after one was chosen in the list takes over.
  const [chosen, setChosen] = useState({ id: "", since: selected.value });
  const [barName, setBarName] = useState("");
  const listed = chosen.since === selected.value ? chosen.id : "";
  const isPicked = selected.value !== roller || selected.value !== chosen.since;
  const likely = [listed, isPicked ? selected.value : null, ...foesOf(roller, tokens), actor.value];
  const id = [...likely, ...tokens].find(commands) as string;
  const body = creature(id);
  const bars = body ? barsOf(body).map(({ name }) => name) : [];
  const bar = bars.includes(barName) ? barName : (bars[0] ?? "");
  const box = useRef<HTMLFieldSetElement>(null);
  // It replaces the button that had the focus, often on the log's last line.
  useEffect(() => {
    box.current?.querySelector("select")?.focus();
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const apply = (by: number) => {
    close();
    act({ type: "bar", actor: id, bar, by });
  };
  return (
    <fieldset ref={box} class="free-apply" aria-label={`Apply ${total}`}>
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
  if (open)
    return (
      <Choices
        total={total}
        roller={event.actor?.id}
        tokens={tokens}
        close={() => setOpen(false)}
      />
    );
  return (
    <Button small kind="quiet" class="free-offer" icon={Crosshair} onClick={() => setOpen(true)}>
      Apply {total}
    </Button>
  );
}
