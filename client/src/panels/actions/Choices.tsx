import { Check, MapPin, X } from "lucide-preact";
import { actor, creature, inCombat, isGm, ownPrompt } from "../../tools/play/actor";
import * as chosen from "../../tools/play/choices";
import { addWaypoint } from "../../tools/play/hand";
import { commit, plan } from "../../tools/play/plan";
import { aim, preview } from "../../tools/play/preview";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { Segments } from "../../ui/Segments";
import { choices, counted } from "../../ui/words";

const set =
  <T,>(choice: { value: T }) =>
  (value: T) => {
    choice.value = value;
  };

function ChargeChoices() {
  const melee = creature(actor.value)?.sheet?.weapons?.filter(({ kind }) => kind === "melee") ?? [];
  return (
    <>
      <Segments
        label="Actions to spend"
        value={chosen.chargeActions.value ?? 0}
        options={[
          [0, "Best"],
          ...[1, 2].map((count) => [count, counted(count, "Action")] as const),
        ]}
        onChange={(count) => set(chosen.chargeActions)(count || null)}
      />
      {melee.length > 1 && (
        <Select
          name="Weapon"
          value={chosen.chargeWeapon.value ?? melee[0]?.name ?? ""}
          options={melee.map(({ name }) => [name, name])}
          onChange={set(chosen.chargeWeapon)}
        />
      )}
    </>
  );
}

/** The buttons that bear on what is being aimed. */
export function Choices() {
  const travels = aim.value === "path" || aim.value === "lane";
  const modes = preview.value?.modes ?? [];
  const pinned = chosen.spot.value?.pinned && plan.value;
  const bends = travels && inCombat.value && !plan.value?.target && !plan.value?.door;
  return (
    <div class="strip-choices">
      {travels && modes.length > 1 && !ownPrompt.value && (
        <Segments
          label="Way of moving"
          value={chosen.mode.value}
          options={choices(...modes)}
          onChange={set(chosen.mode)}
        />
      )}
      {aim.value === "lane" && !ownPrompt.value && <ChargeChoices />}
      <div class="row">
        {(chosen.armed.value || chosen.legs.value.length > 0 || pinned) && (
          <Button small icon={X} onClick={chosen.stepBack}>
            {chosen.legs.value.length && !pinned ? "Remove waypoint" : "Cancel"}
          </Button>
        )}
        {pinned && bends && (
          <Button small icon={MapPin} onClick={addWaypoint}>
            Go by here
          </Button>
        )}
        {pinned && (
          <Button
            small
            kind="primary"
            icon={Check}
            disabled={!!plan.value?.refusal && !isGm.value}
            onClick={() => commit()}
          >
            Confirm
          </Button>
        )}
      </div>
    </div>
  );
}
