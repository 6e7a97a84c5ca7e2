import { BedDouble, UsersRound } from "lucide-preact";
import { inCombat } from "../../tools/play/actor";
import { setGroup } from "../../tools/play/group";
import { IconButton } from "../../ui/Button";
import { inCharge } from "../table";
import { RestDialog } from "./RestDialog";
import { livingOf, openFor } from "./targets";

export const hasParty = () => inCharge.value && livingOf("party").length > 0;
export const mayRest = () => hasParty() && !inCombat.value;
export const selectParty = () => setGroup(livingOf("party"));
export const callRest = () => openFor(RestDialog, livingOf("party"));

/** At the end of the turn bar. */
export function PartyButtons() {
  return (
    <div class="gm-party">
      {hasParty() && (
        <IconButton icon={UsersRound} label="Select the party" onClick={selectParty} />
      )}
      {mayRest() && <IconButton icon={BedDouble} label="Call a rest" onClick={callRest} />}
    </div>
  );
}
