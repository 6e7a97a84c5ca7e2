/** The fifth edition's own screens. Only a campaign that plays it loads them. */
import type { SystemClient } from "..";
import { Habits } from "./Habits";

export const client: SystemClient = {
  SheetControls: Habits,
};
