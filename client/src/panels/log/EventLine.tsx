import { Info } from "lucide-preact";
import type { EventView } from "../../connection";
import { RuleLink } from "../../ui/RuleLink";
import { lineExtras } from "../../ui/slots";
import { Face } from "../creature/Face";
import { ChatLine } from "./ChatLine";
import { Dice, parts } from "./Dice";
import "./log.css";

const HEADINGS = ["combat", "round", "combat_end"];
/** Lines that would only crowd the log with links. */
const ROUTINE = ["turn", "move", "condition", ...HEADINGS];

function Working({ event }: { event: EventView }) {
  const { roll, opposed, against, against_parts: pieces = [] } = event;
  if (!roll?.dice.length) return null;
  return (
    <p class="working">
      <Dice roll={roll} />
      {event.type === "damage" && event.kind === "half" && <span>halved</span>}
      {opposed ? (
        <>
          <span>against</span>
          <Dice roll={opposed} />
        </>
      ) : (
        against != null && (
          <span>
            against <b>{against}</b>{" "}
            {pieces.length > 1 ? `(${parts(pieces).replace(/^\+/, "")})` : pieces[0]?.source}
          </span>
        )
      )}
    </p>
  );
}

export function EventLine({ event, undone }: { event: EventView; undone?: boolean }) {
  const { type, text, kind, actor, success, rule } = event;
  if (undone) {
    return (
      <p class="line soft">
        <del>{text}</del>
        <span class="visually-hidden"> Taken back.</span>
      </p>
    );
  }
  if (type === "chat") return <ChatLine event={event} />;
  if (type === "gm" && kind === "recital") return <p class="line recital">{text}</p>;
  const outcome = success == null ? undefined : success ? "success" : "failure";
  return (
    <div class="line" data-type={HEADINGS.includes(type) ? "heading" : type} data-outcome={outcome}>
      {type === "turn" && actor && <Face of={actor} size="small" />}
      <p>
        {type === "gm" && <Info size={13} aria-hidden />} {text}{" "}
        {!ROUTINE.includes(type) && !(type === "action" && kind === "attack") && (
          <RuleLink rule={rule} />
        )}
      </p>
      <Working event={event} />
      {lineExtras.all.value.map(({ Extra }, index) => (
        <Extra key={index} event={event} />
      ))}
    </div>
  );
}
