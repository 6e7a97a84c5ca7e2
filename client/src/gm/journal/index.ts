import { gmParts } from "../../panels/journal/gmParts";
import { editBeast } from "../bestiary/BeastDialog";
import { bestiary } from "../bestiary/store";
import { openScene } from "../scenes/switching";
import { ImportButton } from "./ImportDialog";

async function openMonster(id: string): Promise<void> {
  await bestiary.refresh();
  const entry = bestiary.data.value?.entries.find((each) => String(each.id) === id);
  if (entry) editBeast(entry);
}

export function installJournal(): void {
  gmParts.value = { Import: ImportButton, scene: openScene, monster: openMonster };
}
