import { Footprints, PackageOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { send, view } from "../../connection";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { Problem, SelectField } from "../../ui/Field";
import { actor, commands, nameOf } from "../play/actor";
import "./loot.css";

function LootDialog({ id, onClose }: { id: string; onClose(): void }) {
  const inside = view.value?.loot[id];
  const takers = inside?.beside.filter(commands) ?? [];
  const [chosen, choose] = useState(actor.peek());
  const [problem, setProblem] = useState<string | null>(null);
  const taker = takers.find((each) => each === chosen) ?? takers[0];
  const take = async ({ detail }: MouseEvent, item?: string) => {
    // The second half of a double click would take whatever has moved up into that place.
    if (!taker || detail > 1) return;
    const result = await send({ type: "take_loot", actor: taker, thing: id, item });
    setProblem(result.ok ? null : (result.message ?? "That was refused."));
    if (result.ok && !item) onClose();
  };
  return (
    <Dialog title={view.value?.things[id]?.name ?? "It is gone"} onClose={onClose}>
      <div class="stack">
        {!inside && (
          <Empty icon={Footprints} title="It is out of reach">
            Stand next to it to look inside.
          </Empty>
        )}
        {inside?.items.length === 0 && <Empty icon={PackageOpen} title="It is empty" />}
        <ul class="loot">
          {inside?.items.map(({ name, count }) => (
            <li key={name}>
              <span>
                {count.toLocaleString("en")} × {name}
              </span>
              {taker && (
                <Button small aria-label={`Take ${name}`} onClick={(click) => take(click, name)}>
                  Take
                </Button>
              )}
            </li>
          ))}
        </ul>
        {taker && takers.length > 1 && (
          <SelectField
            label="Who takes it"
            value={taker}
            options={takers.map((each) => [each, nameOf(each)])}
            onChange={choose}
          />
        )}
        {problem && <Problem>{problem}</Problem>}
      </div>
      {taker && !!inside?.items.length && (
        <footer class="buttons">
          <Button kind="primary" data-first onClick={(click) => take(click)}>
            Take everything
          </Button>
        </footer>
      )}
    </Dialog>
  );
}

export function showLoot(id: string): void {
  openDialog((close) => <LootDialog id={id} onClose={close} />);
}
