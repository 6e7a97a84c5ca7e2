import type { Luck } from "../../connection";
import { counted } from "../../ui/words";

export function LuckLine({ name, rolls, average, expected }: Luck) {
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
