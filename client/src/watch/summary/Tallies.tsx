import { inUnits } from "../../board";
import { type Damage, sum } from "./damage";

export function Tallies({ creatures, rounds, measure }: Damage) {
  const watched = creatures.some((each) => each.overwatch);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="tallies" aria-label="Each creature" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Creature</th>
            {["Given", "Taken", "Moved", ...(watched ? ["Overwatch"] : [])].map((name) => (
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
              <td>{inUnits(each.feet)}</td>
              {watched && <td>{each.overwatch}</td>}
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
