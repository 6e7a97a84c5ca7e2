import { Check, MapPin, X } from "lucide-preact";
import { systemClient } from "../../systems";
import { inCombat, isGm, ownPrompt } from "../../tools/play/actor";
import * as chosen from "../../tools/play/choices";
import { addWaypoint } from "../../tools/play/hand";
import { commit, plan } from "../../tools/play/plan";
import { aim, armedOffer, preview } from "../../tools/play/preview";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";
import { choices } from "../../ui/words";

/** The buttons that bear on what is being aimed. */
export function Choices() {
  const travels = aim.value === "path" || aim.value === "lane";
  const modes = preview.value?.modes ?? [];
  const pinned = chosen.spot.value?.pinned && plan.value && !plan.value.gather;
  const bends = travels && inCombat.value && !plan.value?.target && !plan.value?.door;
  const { choices: byType, picking } = systemClient.value ?? {};
  const offer = armedOffer.value;
  const Own = offer?.picks ? picking?.Choices : byType?.[offer?.command.type ?? ""];
  return (
    <div class="strip-choices">
      {travels && modes.length > 1 && !ownPrompt.value && (
        <Segments
          label="Way of moving"
          value={chosen.mode.value}
          options={choices(...modes)}
          onChange={(mode) => {
            chosen.mode.value = mode;
          }}
        />
      )}
      {Own && <Own />}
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
