import { Swords } from "lucide-preact";
import { api } from "../../connection";
import { autoplay } from "../../panels/autoplay/handing";
import { Pacing } from "../../panels/autoplay/Pacing";
import { endsSpentTurns } from "../../tools/play/spent";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Field";
import { refuse } from "../../ui/refusal";
import { capital } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { Section } from "../controls/Section";
import { order } from "../orders";
import { living } from "./combat";

function playTheHeroes(): void {
  api("without-gm/", { method: "POST" }).then(
    () => location.assign(`${location.pathname}?play=1`),
    refuse,
  );
}

export function HandingOver() {
  if (!autoplay.value) return null;
  const { sides, no_gm } = autoplay.value;
  const unplayed = living.value.filter(([, { owner }]) => owner == null);
  const offered = [...new Set([...unplayed.map(([, { side }]) => side), ...sides])].sort();
  return (
    <Section title="The table plays">
      {no_gm ? (
        <Toggle
          label="The GM’s whole part"
          hint="It plays whatever has no player, and begins and ends the fights."
          value
          onChange={() => order({ type: "set_autoplay", no_gm: false })}
        />
      ) : (
        offered.map((side) => (
          <Toggle
            key={side}
            label={side === "party" ? "Heroes with no player" : capital(side)}
            value={sides.includes(side)}
            onChange={(on) => order({ type: "hand_over", sides: [side], on })}
          />
        ))
      )}
      <Pacing />
      <Hint>Hand over any one creature, or an absent player’s hero, from its card.</Hint>
      <Toggle
        label="End a monster’s turn when it has nothing left"
        value={endsSpentTurns.value === "yes"}
        onChange={(on) => {
          endsSpentTurns.value = on ? "yes" : "no";
        }}
      />
      <div class="row">
        <Button small icon={Swords} onClick={playTheHeroes}>
          Play the heroes, with no GM
        </Button>
      </div>
    </Section>
  );
}
