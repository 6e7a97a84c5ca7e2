import { Redo2, Undo2 } from "lucide-preact";
import { replayed } from "../connection";
import { addKey } from "../ui/keys";
import { addRailButton } from "../ui/slots";
import { gm, order } from "./table";

export function installHistory(): void {
  const undo = () => order({ type: "undo" });
  const redo = () => order({ type: "redo" });
  const place = { group: "history", order: 70, when: () => !replayed.value };
  const cannotUndo = () => !gm.value?.can_undo;
  const cannotRedo = () => !gm.value?.can_redo;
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
  addKey({ group: "Tools", label: "Redo", key: "mod+y", run: redo, keyOnly: true });
}
