import { Swords } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type ApiError, api, type FightSummary, type Tally } from "../../connection";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { Problem } from "../../ui/Field";
import { Segments } from "../../ui/Segments";
import { counted } from "../../ui/words";
import { DamageChart } from "./DamageChart";
import { type Measure, sum } from "./damage";
import { LuckLine } from "./LuckLine";
import { Tallies } from "./Tallies";
import "./summary.css";

const MEASURES = [
  ["given", "Damage given"],
  ["taken", "Damage taken"],
] as const;

function Figures({ summary }: { summary: FightSummary }) {
  // Damage that is set by hand has no giver.
  const any = (measure: Measure) => summary.creatures.some((each) => sum(each[measure]));
  const first = any("taken") && !any("given") ? "taken" : "given";
  const [measure, setMeasure] = useState<Measure>(first);
  const rounds = Array.from({ length: summary.rounds }, (_, round) => round);
  const order = (each: Tally) => (each.side === "party" ? "" : each.side);
  const creatures = summary.creatures.toSorted(
    (a, b) => order(a).localeCompare(order(b)) || sum(b.given) - sum(a.given),
  );
  if (!creatures.length)
    return (
      <Empty icon={Swords} title="Nothing to count yet">
        The figures begin with the first step or blow.
      </Empty>
    );
  return (
    <>
      <div class="row summary-head">
        <Segments<Measure> label="Chart" value={measure} options={MEASURES} onChange={setMeasure} />
        <span class="soft">
          {counted(summary.rounds, "round")}
          {summary.finished ? "" : " so far"}
        </span>
      </div>
      <DamageChart creatures={creatures} rounds={rounds} measure={measure} />
      <Tallies creatures={creatures} rounds={rounds} measure={measure} />
      {summary.luck.length > 0 && (
        <>
          <h3>Luck</h3>
          <ul class="luck">
            {summary.luck.map((each) => (
              <LuckLine key={each.seat} {...each} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function Summary({ seq, side }: { seq?: number; side?: string | null }) {
  const [answer, setAnswer] = useState<FightSummary | ApiError | null>(null);
  useEffect(() => {
    api<FightSummary>("summary/", { params: { seq, side } }).then(setAnswer, setAnswer);
  }, [seq, side]);
  if (!answer) return <progress aria-label="Counting" />;
  if (!(answer instanceof Error)) return <Figures summary={answer} />;
  if (answer.code !== "no_fight") return <Problem>{answer.message}</Problem>;
  return (
    <Empty icon={Swords} title="No fight yet">
      Come back once the GM has started a combat.
    </Empty>
  );
}

/** Shows the figures of the last fight to begin by `seq`, as far as the viewer saw it. */
export function showSummary(seq?: number, side?: string | null): void {
  openDialog((close) => (
    <Dialog title="The fight in figures" wide onClose={close}>
      <Summary seq={seq} side={side} />
    </Dialog>
  ));
}
