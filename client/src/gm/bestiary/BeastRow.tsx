import { BookOpenText, Pencil, Plus } from "lucide-preact";
import { useId } from "preact/hooks";
import { healthName } from "../../connection";
import { Face } from "../../panels/creature/Face";
import { figuresOf } from "../../panels/sheet/summary";
import { systemClient } from "../../systems";
import { IconButton } from "../../ui/Button";
import { capital } from "../../ui/words";
import { inCharge } from "../table";
import {
  addOne,
  gathered,
  isInHand,
  MOST_ALIKE,
  setCount,
  startDrag,
  toggleInHand,
} from "./placing";
import { hasStatBlock, openBeast } from "./StatBlockDialog";
import type { Beast } from "./store";

/** Of the system’s own, as many as fit on a row. */
const FIGURES = 1;

function summaryOf({ id, published, sheet }: Beast): string {
  if (!id && !published) return "A blank token";
  const { size = "medium", max_health = 10 } = sheet;
  return (
    systemClient.value?.statBlocks?.summary(sheet) ??
    [capital(size), `${max_health} ${healthName()}`, ...figuresOf(sheet).slice(0, FIGURES)].join(
      " · ",
    )
  );
}

export function BeastRow({ beast }: { beast: Beast }) {
  const { name, portrait = "" } = beast.sheet;
  const [facts, count] = [useId(), gathered(beast)];
  return (
    <li class="gm-line">
      <button
        type="button"
        class="gm-pick"
        aria-describedby={facts}
        aria-pressed={isInHand(beast)}
        disabled={!inCharge.value}
        draggable
        onDragStart={(event) => startDrag(beast, event)}
        onClick={() => toggleInHand(beast)}
      >
        <Face of={{ name, portrait, side: beast.side }} />
        <span class="gm-grow">
          <strong>
            <span class="visually-hidden">Place </span>
            {name}
          </strong>
          <small id={facts} aria-hidden>
            {summaryOf(beast)}
          </small>
        </span>
      </button>
      {count > 0 && (
        <input
          type="number"
          class="gm-count"
          aria-label={`How many: ${name}`}
          min={0}
          max={MOST_ALIKE}
          value={count}
          onFocus={(event) => event.currentTarget.select()}
          onInput={({ currentTarget: box }) => box.value && setCount(beast, box.valueAsNumber)}
        />
      )}
      <IconButton
        icon={Plus}
        label={`Add ${name} to a group`}
        disabled={!inCharge.value}
        onClick={() => addOne(beast)}
      />
      <IconButton
        icon={hasStatBlock(beast) ? BookOpenText : Pencil}
        label={`${hasStatBlock(beast) ? "Read" : "Edit"} ${name}`}
        onClick={() => openBeast(beast)}
      />
    </li>
  );
}
