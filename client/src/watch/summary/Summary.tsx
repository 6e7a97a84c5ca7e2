import { Swords } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type ApiError, api, type FightSummary, type Luck, type Tally } from "../../connection";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { Problem } from "../../ui/Field";
import { Segments } from "../../ui/Segments";
import { counted } from "../../ui/words";
import { type Damage, DamageChart, type Measure, sum } from "./DamageChart";
import "./summary.css";

const MEASURES = [
  ["given", "Damage given"],
  ["taken", "Damage taken"],
] as const;

function Tallies({ creatures, rounds, measure }: Damage) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="tallies" aria-label="Each creature" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Creature</th>
            {["Given", "Taken", "Moved", "Overwatch"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            {rounds.map((round) => (
              <th key={round} scope="col" aria-label={`Damage ${measure} in round ${round + 1}`}>
                R{round + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {creatures.map((each) => (
            <tr key={each.id}>
              <th scope="row" data-side={each.side}>
                {each.name}
              </th>
              <td>{sum(each.given)}</td>
              <td>{sum(each.taken)}</td>
              <td>{each.feet} ft</td>
              <td>{each.overwatch}</td>
              {rounds.map((round) => (
                <td key={round} class="soft">
                  {each[measure][round] || "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function LuckLine({ name, rolls, average, expected }: Luck) {
  const lead = average - expected;
  const reach = Math.min(50, (50 * Math.abs(lead)) / expected);
  const word = Math.abs(lead) < 0.5 ? "About even" : lead > 0 ? "Lucky" : "Unlucky";
  return (
    <li>
      <b>{name}</b>
      <span class="luck-scale" aria-hidden>
        <i
          data-lucky={lead > 0}
          style={{ left: `${lead > 0 ? 50 : 50 - reach}%`, width: `${reach}%` }}
        />
      </span>
      <span>
        {word}: {average.toFixed(1)}{" "}
        <span class="soft">
          against {expected.toFixed(1)}, over {counted(rolls, "roll")}
        </span>
      </span>
    </li>
  );
}

function Figures({ summary }: { summary: FightSummary }) {
  const [measure, setMeasure] = useState<Measure>("given");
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
