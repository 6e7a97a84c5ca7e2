import { useLayoutEffect } from "preact/hooks";
import { keyName, useKeys } from "../../ui/keys";
import type { ActionButton } from "./buttons";
import { attributesOf, cost, moreIsOpen } from "./pressing";
import "./more.css";

export function MoreActions({ rest }: { rest: ActionButton[] }) {
  const close = () => {
    moreIsOpen.value = false;
  };
  useKeys(
    () => [
      { key: "escape", label: "Cancel", group: "The board", run: close, order: 10, keyOnly: true },
    ],
    [],
  );
  useLayoutEffect(() => {
    const elsewhere = (event: Event) => {
      const target = event.target as Element;
      if (target.closest(".more, .bar > [aria-expanded]")) return;
      // The press that closes it is no order to move.
      if (target.matches("canvas.board")) event.stopPropagation();
      close();
    };
    addEventListener("pointerdown", elsewhere, true);
    return () => removeEventListener("pointerdown", elsewhere, true);
  }, []);
  return (
    <fieldset class="more floating" aria-label="More actions">
      {rest.map(({ id, offer, icon: Icon, key }) => (
        <div key={id} class="stretching" data-refused={!!offer.refusal}>
          <Icon size={19} aria-hidden />
          <span>
            <button type="button" {...attributesOf(id, offer, key)}>
              {offer.label}
            </button>{" "}
            <small>· {cost(offer)}</small>
          </span>
          {key && <kbd>{keyName(key)}</kbd>}
          <small class="more-about">{offer.refusal?.message ?? offer.about}</small>
        </div>
      ))}
    </fieldset>
  );
}
