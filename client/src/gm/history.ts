/** Undo and redo, which say what they take back before and after. */
import { Redo2, Undo2 } from "lucide-preact";
import { live, log, looking, overdue, type Reply, replayed, send, view } from "../connection";
import { explain } from "../tools/act";
import { confirmed } from "../ui/FormDialog";
import { addKey } from "../ui/keys";
import { addRailButton } from "../ui/slots";
import { toast } from "../ui/toast";
import { gm } from "./table";

type Step = "undo" | "redo";
const WORDS = { undo: { verb: "Undo", done: "Undone." }, redo: { verb: "Redo", done: "Redone." } };

/** Unknown through a side's eyes, and for what release 1.0.0 stored. */
const changeFor = (step: Step) => live.value?.view.gm?.[`to_${step}`];

/** Why the GM might not see the step's effect, as a sentence; null if they would. */
function outOfSight(step: Step): string | null {
  const [change, shown] = [changeFor(step), gm.value?.shown];
  const here = looking.value.scene ?? shown;
  if (!change) return here === shown ? null : "That may change a scene other than this one.";
  const there = gm.value?.scenes.find(({ id }) => id === change.scene);
  if (!there || there.id === here) return null;
  const who = there.id === shown ? "which the players see" : "which is not open";
  return `${WORDS[step].verb} ${change.text}? That is in “${there.name}”, ${who}.`;
}

async function take(step: Step, asOf?: number): Promise<Reply> {
  const result = await send(step === "undo" ? { type: "undo" } : { type: "redo" }, { asOf });
  const line = log.peek().find(({ seq }) => seq === result.seq)?.events[0];
  if (result.ok) toast(line?.text ?? WORDS[step].done);
  return result;
}

async function takeOrAsk(step: Step): Promise<void> {
  const [warning, asOf] = [outOfSight(step), live.peek()?.seq];
  if (document.querySelector("dialog:modal")) return;
  if (warning) {
    const title = `${WORDS[step].verb} in another scene`;
    return confirmed(title, warning, async () => (await take(step, asOf)).message ?? null);
  }
  const result = await take(step);
  if (!result.ok) explain(result);
}

let earlier = Promise.resolve();

/** Quick presses are taken in turn, so that each is asked about by what it would really undo. */
function press(step: Step): void {
  if (!overdue.peek().some(({ type }) => type === "command")) {
    earlier = earlier.then(() => takeOrAsk(step));
  } else toast("The table has yet to answer. Wait for that first.");
}

export function installHistory(): void {
  const undo = () => press("undo");
  const redo = () => press("redo");
  const place = { group: "history", order: 70, when: () => !replayed.value };
  // A side's view does not say, so then it is left to the server.
  const cannotUndo = () => view.value?.gm?.can_undo === false;
  const cannotRedo = () => view.value?.gm?.can_redo === false;
  addRailButton({
    ...place,
    label: "Undo",
    key: "mod+z",
    icon: Undo2,
    detail: () => changeFor("undo")?.text,
    run: undo,
    disabled: cannotUndo,
  });
  addRailButton({
    ...place,
    label: "Redo",
    key: "mod+shift+z",
    icon: Redo2,
    detail: () => changeFor("redo")?.text,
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
