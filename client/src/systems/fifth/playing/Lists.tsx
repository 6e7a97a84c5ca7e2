/** The bar's buttons that open its two lists. */
import { BookOpen, ListCollapse } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { actor } from "../../../tools/play/actor";
import { arm } from "../../../tools/play/choices";
import { keyName, useKeys } from "../../../ui/keys";
import { onDemand } from "../../../ui/onDemand";
import { entriesOf, type List } from "./entries";

const FeatureList = onDemand<"FeatureList", { list: List; close(): void }>(
  () => import("./FeatureList"),
  "FeatureList",
);

const LISTS = [
  { list: "Spells", Icon: BookOpen, key: "k" },
  { list: "Features", Icon: ListCollapse, key: "shift+k" },
] as const;

export function Lists() {
  const [open, setOpen] = useState<List | null>(null);
  const lists = LISTS.filter(({ list }) => entriesOf(list).length);
  const toggle = (list: List) => {
    arm(null);
    setOpen((now) => (now === list ? null : list));
  };
  useEffect(() => setOpen(null), [actor.value]);
  useKeys(
    () =>
      lists.map(({ list, key }) => ({
        key,
        label: list,
        group: "Actions",
        run: () => toggle(list),
      })),
    [lists.map(({ list }) => list).join()],
  );
  return (
    <div class="lists">
      {lists.map(({ list, Icon, key }) => (
        <button
          key={list}
          type="button"
          class="action list-button"
          aria-label={list}
          aria-expanded={open === list}
          aria-keyshortcuts={key}
          onClick={() => toggle(list)}
        >
          <span class="action-key" data-text={keyName(key).replace("Shift+", "⇧")} />
          <Icon size={21} aria-hidden />
          <span class="action-name">{list}</span>
        </button>
      ))}
      {open && <FeatureList key={open} list={open} close={() => setOpen(null)} />}
    </div>
  );
}
