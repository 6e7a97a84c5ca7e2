import { selected, tool } from "../../board";
import { addKey } from "../../ui/keys";
import { addCardSection, addCreatureItem } from "../../ui/slots";
import { creatures, inCharge } from "../table";
import { ITEMS, remove } from "./items";
import { Overruling } from "./Overruling";
import "./creatures.css";

export function installCreatures(): void {
  const present = (id: string | null) => inCharge.value && id !== null && id in creatures.value;
  for (const item of ITEMS) {
    addCreatureItem({ ...item, order: 60, when: (id) => present(id) && (item.when?.(id) ?? true) });
  }
  addCardSection(Overruling, 20);
  addKey({
    key: "delete",
    label: "Remove the selected creature",
    group: "Running the game",
    when: () => !tool.value && present(selected.value),
    run: () => remove(selected.value as string),
  });
}
