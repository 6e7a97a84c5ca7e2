import { type Luck, manifest } from "../../connection";
import { counted } from "../../ui/words";

export function LuckLine({ name, rolls, average, expected }: Luck) {
  const lead = average - expected;
  const reach = Math.min(50, (50 * Math.abs(lead)) / expected);
  // In a game that rolls its own way, low dice may be the good ones.
  const highIsGood = manifest.value?.applies_effects ?? true;
  const [high, low] = highIsGood ? ["Lucky", "Unlucky"] : ["Rolled high", "Rolled low"];
  const word = Math.abs(lead) < 0.5 ? "About even" : lead > 0 ? high : low;
  return (
    <li>
      <b>{name}</b>
      <span class="luck-scale" aria-hidden>
        <i
          data-lucky={highIsGood ? lead > 0 : undefined}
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
