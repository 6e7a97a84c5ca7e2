import { ListPlus } from "lucide-preact";
import { addOverlay, selected, tool } from "../../board";
import { groupCard } from "../../panels/creature/Card";
import { group, paintGroup } from "../../tools/play/group";
import { addKey } from "../../ui/keys";
import { addCardSection, addCreatureItem, addPiece, lineExtras } from "../../ui/slots";
import { addErrand } from "../rail";
import { creatures, inCharge } from "../table";
import { AwaitedRolls } from "./AwaitedRolls";
import { BENDS } from "./Bending";
import { CallDialog } from "./CallDialog";
import { GroupCard } from "./GroupCard";
import { ITEMS, remove } from "./items";
import { HandOver, LeftToYou } from "./LeftToYou";
import { Overruling } from "./Overruling";
import { callRest, hasParty, mayRest, PartyButtons, selectParty } from "./PartyButtons";
import { SelectingOptions, selectingTool } from "./selecting";
import { livingOf, openFor } from "./targets";
import "./creatures.css";

const present = (id: string | null): id is string =>
  inCharge.value && id !== null && id in creatures.value;
const chosen = () => (present(selected.value) ? [selected.value] : group.value);

function addKeys(): void {
  const key = (label: string, run: () => void, when: () => boolean, key?: string) =>
    addKey({ group: "Running the game", label, run, when, key });
  const any = () => chosen().length > 0;
  key(
    "Remove the selected creatures",
    () => remove(...chosen()),
    () => !tool.value && any(),
    "delete",
  );
  key("Select the party", selectParty, hasParty, "shift+p");
  key("Call a rest", callRest, mayRest);
  key("Call on the party for a roll", () => openFor(CallDialog, livingOf("party")), hasParty);
  for (const { label, Dialog } of BENDS) {
    key(`${label}: the selected creatures`, () => openFor(Dialog, chosen()), any);
  }
}

export function installCreatures(): void {
  for (const item of ITEMS) {
    addCreatureItem({ ...item, order: 60, when: (id) => present(id) && (item.when?.(id) ?? true) });
  }
  addCardSection(Overruling, 20);
  groupCard.value = GroupCard;
  addOverlay(paintGroup);
  addErrand(selectingTool, { icon: ListPlus, Options: SelectingOptions });
  addPiece("turn", PartyButtons, { order: -1 });
  addPiece("notice", AwaitedRolls);
  addPiece("notice", LeftToYou);
  lineExtras.add({ Extra: HandOver });
  addKeys();
}
