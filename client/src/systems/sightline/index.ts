/** What our own rulebook needs beyond the generated forms. */

import { WatchForm } from "../../panels/actions/WatchForm";
import { counted } from "../../ui/words";
import type { SystemClient } from "..";
import { ChargeChoices } from "./ChargeChoices";
import { DeckField } from "./DeckField";
import { Habits } from "./Habits";
import { ScatterTable } from "./ScatterTable";

export const client: SystemClient = {
  newSheet: { weapons: [{ name: "strike", damage: "1d6" }] },
  SheetControls: Habits,
  widgets: { deck: DeckField, scatter: ScatterTable },
  forms: { overwatch: WatchForm },
  choices: { charge: ChargeChoices },
  conditionDetail: (name, { death_turns }) =>
    name === "grasping" && death_turns != null ? `${counted(death_turns, "turn")} left` : undefined,
};
