/** Takes the place of a creature's card while several are selected. */
import { BedDouble, Bot, ListPlus, Trash2, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { gridCursor, tool } from "../../board";
import { cardIsHidden } from "../../covers";
import { autoplay, handOver } from "../../panels/autoplay/handing";
import { Face } from "../../panels/creature/Face";
import { healthInWords } from "../../panels/creature/Health";
import { inCombat } from "../../tools/play/actor";
import { tablePlays } from "../../tools/play/advice";
import { group, toggleInGroup } from "../../tools/play/group";
import { Button, IconButton } from "../../ui/Button";
import { Fold } from "../../ui/Fold";
import { takeIdleFocus } from "../../ui/focus";
import { remembered } from "../../ui/remembered";
import { capital, counted } from "../../ui/words";
import { order } from "../orders";
import { creatures } from "../table";
import { Bending } from "./Bending";
import { ConditionChips } from "./ConditionChips";
import { remove } from "./items";
import { RestDialog } from "./RestDialog";
import { selectingTool, selectMore, selectNobody } from "./selecting";
import { openFor } from "./targets";

const fold = remembered("group conditions", "shut");

function Member({ id }: { id: string }) {
  const body = creatures.value[id];
  if (!body) return null;
  return (
    <button
      type="button"
      aria-label={`Leave out ${body.name}`}
      title={healthInWords(body)}
      onClick={() => toggleInGroup(id)}
    >
      <Face of={body} size="small" />
      {body.name}
    </button>
  );
}

function EffectsToEnd({ targets }: { targets: string[] }) {
  const names = targets.flatMap((id) => {
    const { effects = [], conditions = [] } = creatures.value[id] ?? {};
    return effects.map(({ name }) => name).filter((name) => !conditions.includes(name));
  });
  return (
    <div class="row">
      {[...new Set(names)].map((name) => (
        <Button key={name} small onClick={() => order({ type: "gm_end_effect", targets, name })}>
          End {capital(name)}
        </Button>
      ))}
    </div>
  );
}

export function GroupCard() {
  const targets = group.value;
  const allPlayed = targets.every(tablePlays);
  const section = useRef<HTMLElement>(null);
  // From the board it is a long way by Tab. An arrow key goes back.
  useEffect(() => {
    if (gridCursor.peek() && !tool.peek()) takeIdleFocus(section.current);
  }, [targets.length]);
  return (
    <section
      ref={section}
      tabIndex={-1}
      class="creature-card gm-group floating"
      aria-label="Selected creatures"
      hidden={cardIsHidden.value}
    >
      <header>
        <h2 aria-live="polite">{counted(targets.length, "creature")} selected</h2>
        <IconButton icon={X} label="Select nobody" onClick={selectNobody} />
      </header>
      <div class="gm-chips gm-members">
        {targets.map((id) => (
          <Member key={id} id={id} />
        ))}
      </div>
      <Bending targets={targets} />
      <Fold title="Conditions and effects" state={fold}>
        <ConditionChips targets={targets} />
        <EffectsToEnd targets={targets} />
      </Fold>
      <div class="row">
        {tool.value !== selectingTool && (
          <Button small icon={ListPlus} onClick={selectMore}>
            Select more
          </Button>
        )}
        {!inCombat.value && (
          <Button small icon={BedDouble} onClick={() => openFor(RestDialog, targets)}>
            Rest
          </Button>
        )}
        {autoplay.value && (
          <Button small icon={Bot} onClick={() => handOver(targets, !allPlayed)}>
            {allPlayed ? "Take over" : "Hand to the table"}
          </Button>
        )}
        <Button small icon={Trash2} kind="danger" onClick={() => remove(...targets)}>
          Remove
        </Button>
      </div>
    </section>
  );
}
