import { gmParts } from "../../panels/journal/gmParts";
import { publishedBeast } from "../bestiary/published";
import { openBeast } from "../bestiary/StatBlockDialog";
import { bestiary } from "../bestiary/store";
import { openScene } from "../scenes/switching";
import { ImportButton } from "./ImportDialog";

/** An entry of the bestiary has a number, and a published creature has its name. */
async function openMonster(id: string): Promise<void> {
  if (Number.isNaN(Number(id))) return openBeast(publishedBeast({ name: id }));
  await bestiary.refresh();
  const entry = bestiary.data.value?.entries.find((each) => String(each.id) === id);
  if (entry) openBeast(entry);
}

export function installJournal(): void {
  gmParts.value = { Import: ImportButton, scene: openScene, monster: openMonster };
}
