import { view } from "../../connection";
import { keyName } from "../../ui/keys";
import type { ActionButton } from "./buttons";
import { attributesOf, cost, moreIsOpen, useClosing } from "./pressing";
import "./more.css";

export function MoreActions({ rest }: { rest: ActionButton[] }) {
  const close = () => {
    moreIsOpen.value = false;
  };
  useClosing(close, ".more, .bar > [aria-expanded]");
  return (
    <fieldset class="more floating" aria-label="More actions">
      {rest.map(({ id, offer, icon: Icon, key }) => (
        <div key={id} class="stretching" data-refused={!!offer.refusal}>
          <Icon size={19} aria-hidden />
          <span>
            <button type="button" {...attributesOf(id, offer, key)}>
              {offer.label}
            </button>{" "}
            {!!view.value?.actions_per_turn && <small>· {cost(offer)}</small>}
          </span>
          {key && <kbd>{keyName(key)}</kbd>}
          <small class="more-about">{offer.refusal?.message ?? offer.about}</small>
        </div>
      ))}
    </fieldset>
  );
}
