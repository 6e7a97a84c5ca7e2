/** What our own rulebook needs beyond the generated forms. */

import { WatchForm } from "../../panels/actions/WatchForm";
import { onDemand } from "../../ui/onDemand";
import { counted } from "../../ui/words";
import type { SystemClient } from "..";
import { ChargeChoices } from "./ChargeChoices";
import { DeckField } from "./DeckField";
import { Habits } from "./Habits";
import { installRanks } from "./heroes/notices";
import { statBlocks } from "./monsters";
import { ScatterTable } from "./ScatterTable";

const heroes = () => import("./heroes/parts");

export const client: SystemClient = {
  newSheet: { weapons: [{ name: "strike", damage: "1d6" }] },
  install: installRanks,
  statBlocks,
  milestone: "rank",
  NewCharacter: onDemand(heroes, "NewHero"),
  CharacterSheet: onDemand(heroes, "HeroSheet"),
  SheetControls: Habits,
  widgets: { deck: DeckField, scatter: ScatterTable },
  forms: { overwatch: WatchForm },
  choices: { charge: ChargeChoices },
  conditionDetail: (name, { death_turns }) =>
    name === "grasping" && death_turns != null ? `${counted(death_turns, "turn")} left` : undefined,
};
