/** Bringing a party to a scene: from another, or from the campaign's characters or ready heroes. */
import { Footprints } from "lucide-preact";
import { addKey } from "../../ui/keys";
import { addPiece } from "../../ui/slots";
import { addErrand } from "../rail";
import { mayBring } from "./BringButton";
import { BringingOptions } from "./BringingOptions";
import { bringingTool, pickUpParty } from "./bringing";
import { LeftBehind } from "./LeftBehind";
import "./party.css";

export function installParty(): void {
  addErrand(bringingTool, { icon: Footprints, Options: BringingOptions });
  addPiece("notice", LeftBehind);
  addKey({
    group: "Running the game",
    label: "Bring the party",
    run: () => pickUpParty(),
    when: () => mayBring.value,
  });
}
