import { BellRing, BookPlus, EyeOff, Move, Play, Trash2 } from "lucide-preact";
import { selected, tool } from "../../board";
import { type CreatureView, view } from "../../connection";
import { addKey } from "../../ui/keys";
import { addCardSection, addCreatureItem, type CreatureItem } from "../../ui/slots";
import { toast } from "../../ui/toast";
import { editBeast } from "../bestiary/BeastDialog";
import { gesture, putDown } from "../gesture";
import { drawLanding } from "../sketch";
import { creatures, inCharge, order, orderUndoable } from "../table";
import { Overruling } from "./Overruling";
import "./creatures.css";

const creature = (id: string) => creatures.value[id] as CreatureView;

function pickUp(target: string): void {
  const { name } = creature(target);
  toast(`Pick a square for ${name}.`);
  tool.value = gesture({
    name: "Put anywhere",
    async tap({ square }) {
      if (await order({ type: "gm_place", target, at: square })) putDown();
    },
    draw: (ctx, pixel) => drawLanding(ctx, pixel, `Put ${name} here`),
  });
}

const remove = (target: string) =>
  orderUndoable(`Removed ${creature(target).name}.`, { type: "remove_creature", target });

const ITEMS: CreatureItem[] = [
  { label: "Put anywhere", icon: Move, run: pickUp },
  {
    label: (id) => (creatures.value[id]?.hidden ? "Show to players" : "Hide from players"),
    icon: EyeOff,
    run: (target) => order({ type: "edit_creature", target, hidden: !creature(target).hidden }),
  },
  { label: "Remove", icon: Trash2, danger: true, run: remove },
  {
    label: "Give the turn",
    icon: Play,
    when: (id) => view.value?.turn !== id && Boolean(view.value?.order.includes(id)),
    run: (target) => order({ type: "give_turn", target }),
  },
  {
    label: "Alert",
    icon: BellRing,
    when: (id) => creature(id).conditions.includes("surprised"),
    run: (target) => order({ type: "gm_alert", target }),
  },
  {
    label: "To bestiary",
    icon: BookPlus,
    run(id) {
      const { sheet, side } = creature(id);
      if (sheet) editBeast({ sheet, side });
    },
  },
];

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
