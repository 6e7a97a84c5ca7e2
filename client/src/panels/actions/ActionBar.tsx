import { Ellipsis } from "lucide-preact";
import { actor, inCombat } from "../../tools/play/actor";
import { turnAnswer } from "../../tools/play/preview";
import { likelyTargets } from "../../tools/play/targets";
import { type Shortcut, useKeys } from "../../ui/keys";
import { type ActionButton, buttons, layout } from "./buttons";
import { MoreActions } from "./MoreActions";
import { OnBar } from "./OnBar";
import { choose, moreIsOpen } from "./pressing";
import { Who } from "./Who";

/** Each action's own key, and one more for the first weapon that has a target. */
function keysOf(all: ActionButton[]): Shortcut[] {
  const shortcut = (id: string, label: string, key?: string): Shortcut => ({
    key,
    label,
    group: "Actions",
    once: true,
    run: () => choose(id),
  });
  const attacks = all.filter(({ type }) => type === "attack");
  const strike = attacks.find(({ offer }) => likelyTargets(offer).length) ?? attacks[0];
  const own = all.map(({ id, offer, key }) => shortcut(id, offer.label, key));
  return strike ? [shortcut(strike.id, "Attack", "a"), ...own] : own;
}

export function ActionBar() {
  const all = buttons.value;
  const { front, back, end } = layout.value;
  useKeys(() => keysOf(all), [all]);
  if (!actor.value) return null;
  return (
    <section
      class="bar floating"
      aria-label="Actions"
      aria-busy={!turnAnswer.fresh.value}
      hidden={!all.length}
    >
      <Who id={actor.value} />
      <div class="actions">
        {front.map((button) => (
          <OnBar key={button.id} button={button} />
        ))}
      </div>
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
