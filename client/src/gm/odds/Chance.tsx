import type { OddsRun } from "../../connection";
import { capital, counted, percent } from "../../ui/words";

export const ENDINGS: Record<OddsRun["state"], string> = {
  running: "",
  done: "",
  stopped: "It was stopped early.",
  out_of_time: "It stopped at the time limit.",
  failed: "It ended early on an error, which the server’s log has.",
};

/** A margin in points, which is never rounded down to nothing. */
export const giveOrTake = (margin: number) => `± ${Math.max(1, Math.round(margin * 100))}`;
export const thousands = (count: number) => count.toLocaleString("en-GB");

export function Chance({ run: { state, changed, result } }: { run: OddsRun }) {
  const { fights, wins, draws, margin, rounds } = result.odds;
  const [party, running] = [wins.party ?? 0, state === "running"];
  const others = Object.entries(wins)
    .filter(([side]) => side !== "party")
    .map(([side, share]) => `${capital(side)} ${percent(share)}`);
  const played = `${thousands(fights)} of ${thousands(result.asked.fights)} fights`;
  return (
    <section class="odds-chance" aria-label="The party’s chance" data-changed={changed}>
      <p role="status" aria-busy={running}>
        The party wins <strong>{fights ? percent(party) : "–"}</strong>
        {fights > 0 && <span title="Right 19 times in 20"> {giveOrTake(margin)}</span>}
      </p>
      <div class="odds-split" aria-hidden data-empty={!fights}>
        <i style={{ width: `${party * 100}%` }} />
        <i style={{ width: `${draws * 100}%` }} />
      </div>
      {fights > 0 && (
        <small>
          {[
            ...others,
            ...(draws ? [`Undecided ${percent(draws)}`] : []),
            `About ${counted(Math.round(rounds * 10) / 10, "round")}`,
          ].join(" · ")}
        </small>
      )}
      {running && <progress aria-label="Fights played" value={fights} max={result.asked.fights} />}
      <small>
        {state === "done" ? `From ${thousands(fights)} fights` : played}. {ENDINGS[state]}
      </small>
    </section>
  );
}
