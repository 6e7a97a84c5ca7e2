/** The fifth edition's own screens. Only a campaign that plays it loads them. */

import { onDemand } from "../../ui/onDemand";
import { addPiece } from "../../ui/slots";
import type { SystemClient } from "..";
import { summaryOf } from "./characters/build";
import { ExperienceNotice, mayShare, ShareButton } from "./characters/Experience";
import { statBlocks } from "./monsters";
import { playing } from "./playing";

const parts = () => import("./parts");

export const client: SystemClient = {
  ...playing,
  install() {
    addPiece("notice", ExperienceNotice);
    addPiece("turn", ShareButton, { when: mayShare });
  },
  NewCharacter: onDemand(parts, "NewCharacter"),
  CharacterSheet: onDemand(parts, "CharacterSheet"),
  SheetFields: onDemand(parts, "SheetFields"),
  statBlocks,
  summary: summaryOf,
  SheetControls: onDemand(() => import("./CardControls"), "CardControls"),
  forms: { ready: onDemand(() => import("./ReadyForm"), "ReadyForm") },
};
