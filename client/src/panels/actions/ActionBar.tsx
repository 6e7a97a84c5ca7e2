import { Ellipsis } from "lucide-preact";
import { manifest } from "../../connection";
import { systemClient } from "../../systems";
import { actor, inCombat } from "../../tools/play/actor";
import { turnAnswer } from "../../tools/play/preview";
import { likelyTargets } from "../../tools/play/targets";
import { type Shortcut, useKeys } from "../../ui/keys";
import { type ActionButton, buttons, layout } from "./buttons";
import { MoreActions } from "./MoreActions";
import { OnBar } from "./OnBar";
import { choose, moreIsOpen } from "./pressing";
import { Who } from "./Who";

/** Each action's own key, and for a numbered one's, its first button that has a target. */
function keysOf(all: ActionButton[]): Shortcut[] {
  const shortcut = (id: string, label: string, key?: string): Shortcut => ({
    key,
    label,
    group: "Actions",
    once: true,
    run: () => choose(id),
  });
  const numbered = all.filter(({ look }) => look.numbered && look.key);
  const likeliest = [...new Set(numbered.map(({ type }) => type))].flatMap((type) => {
    const its = numbered.filter((button) => button.type === type);
    const best = its.find(({ offer }) => likelyTargets(offer).length) ?? its[0];
    const label = manifest.value?.actions[type]?.label ?? type;
    return best ? shortcut(best.id, label, best.look.key ?? undefined) : [];
  });
  return [...likeliest, ...all.map(({ id, offer, key }) => shortcut(id, offer.label, key))];
}

export function ActionBar() {
  const all = buttons.value;
  const { front, back, end, columns } = layout.value;
  const { Means, Lists } = systemClient.value?.bar ?? {};
  useKeys(() => keysOf(all), [all]);
  if (!actor.value) return null;
  return (
    <section
      class="bar floating"
      aria-label="Actions"
      aria-busy={!turnAnswer.fresh.value}
      hidden={!all.length}
      style={{ "--columns": columns }}
    >
      {Means && <Means />}
      <Who id={actor.value} />
      <div class="actions">
        {front.map((button) => (
          <OnBar key={button.id} button={button} />
        ))}
      </div>
      {Lists && <Lists />}
      <button
        type="button"
        class="action"
        aria-expanded={moreIsOpen.value}
        onClick={() => {
          moreIsOpen.value = !moreIsOpen.value;
        }}
      >
        <Ellipsis size={21} aria-hidden />
        <span class="action-name">More</span>
      </button>
      {moreIsOpen.value && <MoreActions rest={back} />}
      {end && inCombat.value && <OnBar button={end} />}
    </section>
  );
}
