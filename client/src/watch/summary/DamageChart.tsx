import { capital } from "../../ui/words";
import { type Damage, sum } from "./damage";

/** A bar for each side in each round. Sides differ in pattern as well as in colour. */
export function DamageChart({ creatures, rounds, measure }: Damage) {
  const sides = [...new Set(creatures.map(({ side }) => side))];
  const total = (side: string, round: number) =>
    sum(creatures.map((each) => (each.side === side ? (each[measure][round] ?? 0) : 0)));
  const most = Math.max(0, ...sides.flatMap((side) => rounds.map((round) => total(side, round))));
  if (!most) return <p class="soft">No damage has been {measure}.</p>;
  const inWords = sides.map(
    (side) => `${capital(side)}: ${rounds.map((round) => total(side, round)).join(", ")}.`,
  );
  return (
    <figure class="chart">
      <div
        class="chart-rounds"
        role="img"
        aria-label={`Damage ${measure} by round. ${inWords.join(" ")}`}
      >
        {rounds.map((round) => (
          <div key={round} class="chart-round">
            <div class="chart-bars">
              {sides.map((side, index) => (
                <div
                  key={side}
                  class="chart-bar"
                  data-side={side}
                  data-pattern={index % 4}
                  style={{ height: `${(100 * total(side, round)) / most}%` }}
                >
                  <span>{total(side, round) || ""}</span>
                </div>
              ))}
            </div>
            <small>
              {rounds.length > 5 ? "" : "Round "}
              {round + 1}
            </small>
          </div>
        ))}
      </div>
      <figcaption class="row">
        {sides.map((side, index) => (
          <span key={side} class="chart-key">
            <i class="chart-bar" data-side={side} data-pattern={index % 4} /> {capital(side)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
