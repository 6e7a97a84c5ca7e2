/** The GM's buttons on a creature's card. */
import {
  BellRing,
  BookOpenText,
  BookPlus,
  EyeOff,
  ListPlus,
  Move,
  Play,
  Trash2,
} from "lucide-preact";
import { cellWord, tool } from "../../board";
import { type CreatureView, view } from "../../connection";
import type { CreatureItem } from "../../ui/slots";
import { toast } from "../../ui/toast";
import { keepInBestiary } from "../bestiary/BeastDialog";
import { hasStatBlock, showStatBlock } from "../bestiary/StatBlockDialog";
import { gesture } from "../gesture";
import { order, orderUndoable } from "../orders";
import { putDown } from "../rail";
import { drawLanding } from "../sketch";
import { creatures } from "../table";
import { selectMore } from "./selecting";
import { named } from "./targets";

const creature = (id: string) => creatures.value[id] as CreatureView;

function pickUp(target: string): void {
  const { name } = creature(target);
  toast(`Pick a ${cellWord.value} for ${name}.`);
  tool.value = gesture({
    name: "Put anywhere",
    async tap({ square }) {
      if (await order({ type: "gm_place", target, at: square })) putDown();
    },
    draw: (ctx, pixel) => drawLanding(ctx, pixel, `Put ${name} here`),
  });
}

export const remove = (...targets: string[]) =>
  orderUndoable(
    `Removed ${named(targets)}.`,
    ...targets.map((target) => ({ type: "remove_creature" as const, target })),
  );

export const ITEMS: CreatureItem[] = [
  { label: "Put anywhere", icon: Move, run: pickUp },
  { label: "Select more", icon: ListPlus, run: selectMore },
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
    label: "Stat block",
    icon: BookOpenText,
    when: (id) => hasStatBlock({ sheet: creatures.value[id]?.sheet ?? undefined }),
    run(id) {
      const { sheet } = creature(id);
      if (sheet) showStatBlock(sheet);
    },
  },
  {
    label: "To bestiary",
    icon: BookPlus,
    run(id) {
      const { sheet, side } = creature(id);
      if (sheet) keepInBestiary({ sheet, side });
    },
  },
];
