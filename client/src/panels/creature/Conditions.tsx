import { Eye } from "lucide-preact";
import type { CreatureView } from "../../connection";
import { rulesUrl } from "../../ui/RuleLink";
import { capital, counted } from "../../ui/words";

const CONDITION_RULES: Record<string, string> = {
  braced: "CHARGE-9",
  charged: "CHARGE-2",
  covering: "ATTACK-3",
  dead: "DYING-2",
  dodging: "DODGE-1",
  grappled: "GRAPPLE-2",
  grappling: "GRAPPLE-2",
  grasping: "DYING-1",
  overwatch: "WATCH-1",
  prone: "PRONE-1",
  reeling: "SURPRISE-4",
  restrained: "MOVE-7",
  stealth: "HIDE-3",
  stunned: "TURN-3",
  surprised: "SURPRISE-1",
};

export function Conditions({
  body: { conditions, death_turns, has_reaction, watch },
}: {
  body: CreatureView;
}) {
  return (
    <>
      <div class="row conditions">
        {conditions.map((name) => (
          <a key={name} class="badge" href={rulesUrl(CONDITION_RULES[name])} target="rules">
            {capital(name)}
            {name === "grasping" && death_turns != null && `: ${counted(death_turns, "turn")} left`}
          </a>
        ))}
        {has_reaction === false && <span class="badge">Reaction spent</span>}
      </div>
      {watch && (
        <p class="watching">
          <Eye size={16} aria-hidden /> {watch}
        </p>
      )}
    </>
  );
}
