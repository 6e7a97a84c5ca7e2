/** The fifth edition's own screens. Only a campaign that plays it loads them. */
import type { SystemClient } from "..";
import { CardControls } from "./CardControls";
import { ReadyForm } from "./ReadyForm";

export const client: SystemClient = {
  SheetControls: CardControls,
  forms: { ready: ReadyForm },
};
