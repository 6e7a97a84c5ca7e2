/** SPLASH-3's four options, laid out as the table in the rulebook. */
import { useContext } from "preact/hooks";
import { limitsOf, type Widget } from "../../forms/schema";
import { FaultyPlace } from "../../ui/faults";
import { capital } from "../../ui/words";
import "./scatter.css";

const SCATTER = ["scatter_totals", "scatter_yellow", "scatter_orange", "scatter_feet"];
const ZONES = ["yellow", "orange", "red"];
const COLUMNS = ["near miss", "wide miss", "wild miss"];
const D20 = 20;

export const ScatterTable: Widget = ({ schemas, values, change }) => {
  const faulty = useContext(FaultyPlace);
  const row = (name: string) => values[name] as (number | null)[];
  const box = (name: string, index: number, label: string) => (
    <input
      type="number"
      aria-label={label}
      aria-invalid={[`options.${name}`, `options.${name}[${index}]`].includes(faulty)}
      required
      {...limitsOf(schemas[name]?.prefixItems?.[index])}
      value={row(name)[index] ?? ""}
      onInput={({ currentTarget: { value } }) =>
        change({ [name]: row(name).with(index, value === "" ? null : Number(value)) })
      }
    />
  );
  const band = (zone: number, column: number) => {
    const from = zone ? (row(`scatter_${ZONES[zone - 1]}`)[column] ?? 0) + 1 : 1;
    if (ZONES[zone] === "red") return from > D20 ? "never" : [...new Set([from, D20])].join(" to ");
    const label = `Highest d20 for ${ZONES[zone]} on a ${COLUMNS[column]}`;
    return (
      <>
        {from} to {box(`scatter_${ZONES[zone]}`, column, label)}
      </>
    );
  };
  return (
    <table class="gm-table gm-scatter form-whole" data-options={SCATTER.join(" ")}>
      <caption>Scatter: a missed throw’s total picks a column, and a d20 picks the zone</caption>
      <thead>
        <tr>
          <th scope="col">Zone</th>
          <th scope="col">Feet off</th>
          {COLUMNS.map((name, column) => (
            <th key={name} scope="col">
              {column in row("scatter_totals") ? (
                <>Total from {box("scatter_totals", column, `Lowest total of a ${name}`)}</>
              ) : (
                "Any lower total"
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ZONES.map((name, zone) => (
          <tr key={name}>
            <th scope="row">{capital(name)}</th>
            <td>{box("scatter_feet", zone, `Feet off in the ${name} zone`)}</td>
            {COLUMNS.map((key, column) => (
              <td key={key}>{band(zone, column)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
};
