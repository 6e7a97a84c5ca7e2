import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { gridCursor, heightInWords, selected } from "../../board";
import type { CreatureView } from "../../connection";
import { cardIsHidden } from "../../covers";
import { systemClient } from "../../systems";
import { act } from "../../tools/act";
import { commands, creature, playerOf } from "../../tools/play/actor";
import { group } from "../../tools/play/group";
import { Button, IconButton } from "../../ui/Button";
import { Fold } from "../../ui/Fold";
import { takeIdleFocus } from "../../ui/focus";
import { remembered } from "../../ui/remembered";
import { cardSections, creatureItems } from "../../ui/slots";
import { capital } from "../../ui/words";
import { Conditions } from "./Conditions";
import { Effects } from "./Effects";
import { Face } from "./Face";
import { Health } from "./Health";
import { Offers } from "./Offers";
import { PublicFacts, SheetFacts } from "./SheetFacts";
import "./card.css";

const sheetFold = remembered("sheet", "shut");

function OpenCard({ id, body }: { id: string; body: CreatureView }) {
  const section = useRef<HTMLElement>(null);
  // From the board it is a long way by Tab. An arrow key goes back.
  useEffect(() => {
    if (gridCursor.peek()) takeIdleFocus(section.current);
  }, [id]);
  const Controls = systemClient.value?.SheetControls;
  const roll = (ability: string) => act({ type: "check", actor: id, ability });
  const player = playerOf(id);
  const height = heightInWords(body);
  const items = creatureItems.all.value.filter((item) => item.when?.(id) ?? true);
  return (
    <section
      ref={section}
      tabIndex={-1}
      class="creature-card floating"
      aria-label={`Card of ${body.name}`}
      hidden={cardIsHidden.value}
    >
      <header>
        <Face of={body} size="large" />
        <div>
          <h2>{body.name}</h2>
          <small class="soft">
            {capital(body.size)} · {player ? `played by ${player}` : body.side}
            {height && ` · ${height}`}
          </small>
          <Health of={body} />
        </div>
        <IconButton
          icon={X}
          label="Close the card"
          onClick={() => {
            selected.value = null;
          }}
        />
      </header>
      <Conditions body={body} />
      {!body.sheet && <PublicFacts known={body.public} />}
      <Effects id={id} body={body} />
      <Offers id={id} body={body} />
      {body.sheet && (
        <Fold title="Sheet" state={sheetFold}>
          <SheetFacts sheet={body.sheet} roll={commands(id) ? roll : undefined} />
          {Controls && commands(id) && <Controls id={id} body={body} />}
        </Fold>
      )}
      {cardSections.all.value.map(({ Section }, index) => (
        <Section key={`${id} ${index}`} id={id} />
      ))}
      <div class="row">
        {items.map(({ label, icon, run, danger }) => {
          const text = typeof label === "string" ? label : label(id);
          return (
            <Button
              key={text}
              small
              icon={icon}
              kind={danger ? "danger" : undefined}
              onClick={() => run(id)}
            >
              {text}
            </Button>
          );
        })}
      </div>
    </section>
  );
}

/** The card for several creatures at once, which comes with the GM's tools. */
export const groupCard = signal<ComponentType | null>(null);

export function Card() {
  const GroupCard = groupCard.value;
  if (GroupCard && group.value.length) return <GroupCard />;
  const id = selected.value;
  const body = creature(id);
  return id && body ? <OpenCard id={id} body={body} /> : null;
}
