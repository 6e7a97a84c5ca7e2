/** What the GM can do to one creature or to many at once. Each is one command, and one undo. */
import { Dices, Flame, HeartPlus, Sparkles } from "lucide-preact";
import type { Adjustment } from "../../connection";
import { Button } from "../../ui/Button";
import { capital } from "../../ui/words";
import { Entry } from "../controls/Entry";
import { order } from "../orders";
import { creatures } from "../table";
import { CallDialog } from "./CallDialog";
import { EffectDialog } from "./EffectDialog";
import { DamageDialog, HealDialog } from "./HealthDialogs";
import { appliesEffects } from "./suggestions";
import { openFor } from "./targets";

export const BENDS = [
  { label: "Damage", icon: Flame, Dialog: DamageDialog },
  { label: "Heal", icon: HeartPlus, Dialog: HealDialog },
  { label: "Effect", icon: Sparkles, Dialog: EffectDialog },
  { label: "Call a roll", icon: Dices, Dialog: CallDialog },
];

function NextRoll({ targets }: { targets: string[] }) {
  const allHave = (name: string) =>
    targets.every((id) => creatures.value[id]?.effects?.some((one) => one.name === name));
  const end = (name: string) => order({ type: "gm_end_effect", targets, name });
  const give = (name: string, adjustment: Adjustment) =>
    order({
      type: "gm_effect",
      targets,
      effect: { name, until: "next_roll", adjustments: [adjustment] },
    });
  return (
    <fieldset class="gm-chips gm-next-roll" aria-label="Next roll">
      <small class="soft" aria-hidden>
        Next roll
      </small>
      {(["advantage", "disadvantage"] as const).map((edge) => {
        const name = capital(edge);
        return (
          <button
            key={edge}
            type="button"
            aria-pressed={allHave(name)}
            onClick={() => (allHave(name) ? end(name) : give(name, { edge }))}
          >
            {name}
          </button>
        );
      })}
      <Entry
        bare
        numeric
        label="Bonus to the next roll"
        placeholder="±"
        value={null}
        onEnter={(typed) =>
          Number(typed) ? give("Bonus", { value: Number(typed) }) : end("Bonus")
        }
      />
    </fieldset>
  );
}

export function Bending({ targets }: { targets: string[] }) {
  if (targets.every((id) => creatures.value[id]?.wounds === "dead")) return null;
  return (
    <>
      {appliesEffects() && <NextRoll targets={targets} />}
      <div class="row gm-bends">
        {BENDS.map(({ label, icon, Dialog }) => (
          <Button key={label} small icon={icon} onClick={() => openFor(Dialog, targets)}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
