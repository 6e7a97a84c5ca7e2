/** The fifth edition's own screens. Only a campaign that plays it loads them. */

import type { FifthSheet } from "../../connection";
import { addPiece } from "../../ui/slots";
import type { SystemClient } from "..";
import { CardControls } from "./CardControls";
import { summaryOf } from "./characters/build";
import { CharacterSheet } from "./characters/CharacterSheet";
import { ExperienceNotice, mayShare, ShareButton } from "./characters/Experience";
import { NewCharacter } from "./characters/NewCharacter";
import { statBlocks } from "./monsters";
import { playing } from "./playing";
import { ReadyForm } from "./ReadyForm";
import { SheetFields } from "./SheetFields";

export const client: SystemClient = {
  ...playing,
  install() {
    addPiece("notice", ExperienceNotice);
    addPiece("turn", ShareButton, { when: mayShare });
  },
  NewCharacter,
  CharacterSheet,
  SheetFields,
  statBlocks,
  summary: (sheet) => summaryOf(sheet as FifthSheet),
  SheetControls: CardControls,
  forms: { ready: ReadyForm },
};
