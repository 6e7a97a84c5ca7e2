import { inCombat, mayAct } from "../../tools/play/actor";
import { armed } from "../../tools/play/choices";
import { keptWeapon } from "../../tools/play/striking";
import { keyName } from "../../ui/keys";
import { advice } from "../help/lessons";
import { Pips } from "../turn/Pips";
import type { ActionButton } from "./buttons";
import { attributesOf, explained } from "./pressing";

export function OnBar({ button: { id, type, offer, icon: Icon, key } }: { button: ActionButton }) {
  const explain = (on: boolean) => () => {
    explained.value = on ? id : null;
  };
  const inHand = armed.value === id || (!armed.value && offer.aim === "path" && mayAct.value);
  return (
    <button
      type="button"
      class="action"
      {...attributesOf(id, offer, key)}
      aria-pressed={offer.aim === "none" && !offer.picks ? undefined : inHand}
      data-refused={!!offer.refusal}
      data-kept={keptWeapon.value === id}
      data-advised={advice.value?.button === type}
      onPointerEnter={(event) => explain(event.pointerType === "mouse")()}
      onPointerLeave={explain(false)}
      onFocus={(event) => explain(event.currentTarget.matches(":focus-visible"))()}
      onBlur={explain(false)}
    >
      <span class="action-key" data-text={key && keyName(key).replace("Shift+", "⇧")} />
      <Pips
        count={inCombat.value ? offer.actions : 0}
        bonus={(inCombat.value && offer.bonus) || null}
      />
      <Icon size={21} aria-hidden />
      <span class="action-name" data-left={offer.left}>
        {offer.button.label ?? offer.label}
      </span>
    </button>
  );
}
