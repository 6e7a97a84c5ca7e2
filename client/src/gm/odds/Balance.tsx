import { signal } from "@preact/signals";
import { Check, Scale, Square } from "lucide-preact";
import type { AnyCommand, BalanceProposal, BalanceRun } from "../../connection";
import { Button } from "../../ui/Button";
import { SelectField } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { listed, percent, signed } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { Section } from "../controls/Section";
import { order } from "../orders";
import { ENDINGS, giveOrTake } from "./Chance";
import { findBalance, findOdds, stop } from "./store";

const RISKS = [
  ["0.05", "Slight: 5%"],
  ["0.15", "Real: 15%"],
  ["0.3", "Grave: 30%"],
  ["0.5", "A toss-up: 50%"],
] as const;

const risk = signal<(typeof RISKS)[number][0]>("0.15");
const kind = signal("");
const applying = signal(false);

function wordsFor({ trial, kinds }: BalanceProposal): string {
  const which = listed(Object.entries(kinds).map(([name, count]) => `${count} × ${name}`));
  return trial.change ? `${trial.change > 0 ? "Add" : "Remove"} ${which}` : "Change nothing";
}

async function apply({ commands }: BalanceProposal): Promise<void> {
  if (applying.peek()) return;
  applying.value = true;
  if (await order(...(commands as AnyCommand[]))) {
    toast("The encounter is changed. Undo takes it back.");
    await findOdds();
  }
  applying.value = false;
}

function Findings({ run: { state, result } }: { run: BalanceRun }) {
  const { asked, trials, proposal } = result;
  const offered = state === "running" ? null : proposal;
  return (
    <>
      {trials.length > 0 && (
        <ul class="odds-grades" aria-label="Risks found">
          {trials.map(({ change, risk }) => (
            <li key={change} aria-current={change === offered?.trial.change}>
              {change ? signed(change) : "As it is"} <strong>{percent(risk)}</strong>
            </li>
          ))}
        </ul>
      )}
      <p role="status">
        {state === "running" && "Trying other numbers of monsters…"}
        {offered && (
          <>
            <strong>{wordsFor(offered)}</strong>, for a risk of {percent(offered.trial.risk)}{" "}
            {giveOrTake(offered.trial.margin)}. Nothing tried came nearer to {percent(asked.risk)}.{" "}
          </>
        )}
        {ENDINGS[state]}
      </p>
      {offered && offered.commands.length > 0 && (
        <Button small kind="primary" icon={Check} onClick={() => apply(offered)}>
          Apply
        </Button>
      )}
    </>
  );
}

export function Balance({ kinds, run }: { kinds: readonly string[]; run: BalanceRun | null }) {
  const running = run?.state === "running";
  const chosen = kinds.includes(kind.value) ? kind.value : "";
  const begin = () => findBalance(Number(risk.value), chosen || null);
  return (
    <Section title="Balance">
      <div class="gm-pair">
        <SelectField
          label="Risk of not winning"
          value={risk.value}
          options={RISKS}
          onChange={(value) => {
            risk.value = value;
          }}
        />
        <SelectField
          label="Add or remove"
          value={chosen}
          options={[["", "Any monster"], ...kinds.map((name) => [name, name] as const)]}
          onChange={(value) => {
            kind.value = value;
          }}
        />
      </div>
      <Button
        small
        icon={running ? Square : Scale}
        onClick={(event) => event.detail < 2 && (running ? stop() : begin())}
      >
        {running ? "Stop balancing" : "Balance"}
      </Button>
      {run?.changed && <Hint>The scene has changed since it was last balanced.</Hint>}
      {run && !run.changed && <Findings run={run} />}
    </Section>
  );
}
