import { Redo2, Undo2 } from "lucide-preact";
import { replayed, view } from "../connection";
import { addKey } from "../ui/keys";
import { addRailButton } from "../ui/slots";
import { order } from "./orders";

export function installHistory(): void {
  const undo = () => order({ type: "undo" });
  const redo = () => order({ type: "redo" });
  const place = { group: "history", order: 70, when: () => !replayed.value };
  // A side's view does not say, so then it is left to the server.
  const cannotUndo = () => view.value?.gm?.can_undo === false;
  const cannotRedo = () => view.value?.gm?.can_redo === false;
  addRailButton({
    ...place,
    label: "Undo",
    key: "mod+z",
    icon: Undo2,
    run: undo,
    disabled: cannotUndo,
  });
  addRailButton({
    ...place,
    label: "Redo",
    key: "mod+shift+z",
    icon: Redo2,
    run: redo,
    disabled: cannotRedo,
  });
  addKey({
    group: "Tools",
    label: "Redo",
    key: "mod+y",
    run: redo,
    keyOnly: true,
    when: place.when,
  });
}
