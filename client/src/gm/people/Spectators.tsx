import { useState } from "preact/hooks";
import { view } from "../../connection";
import { SelectField, Toggle } from "../../ui/Field";
import { confirmed } from "../../ui/FormDialog";
import { capital } from "../../ui/words";
import { DurationField } from "../controls/DurationField";
import { Warnings } from "../controls/Warnings";
import { order, problemWith } from "../orders";
import { groups } from "../split/groups";
import { sides } from "../table";

/** No side can have an empty name. */
const EVERYTHING = "";
const DELAYS = [0, 10, 30, 60, 120, 300, 600, 900, 1800];
const WARNING =
  "Spectators see every creature and the whole map. A player could open the spectators’ link and see them too.";

function show(side: string): void {
  if (side !== EVERYTHING) order({ type: "set_spectating", side });
  else {
    const advice = `${WARNING} A delay makes that less use to them.`;
    confirmed("Show everything", advice, () => problemWith({ type: "set_spectating", side: null }));
  }
}

export function Spectators() {
  // A list keeps a choice that was cancelled, until it is drawn again.
  const [, redraw] = useState({});
  if (!view.value) return null;
  const { side, delay, chat } = view.value.spectating;
  const offered = [...new Set([...sides.value, side ?? "party"])];
  return (
    <>
      <div class="gm-pair">
        <SelectField
          label="They see"
          value={side ?? EVERYTHING}
          options={[
            ...offered.map((each) => [each, `As ${capital(each)}`] as const),
            [EVERYTHING, "Everything"],
          ]}
          onChange={(chosen) => {
            show(chosen);
            if (chosen === EVERYTHING) redraw({});
          }}
        />
        <DurationField
          label="Delay"
          offered={DELAYS}
          value={delay}
          onChange={(seconds) => order({ type: "set_spectating", delay: seconds })}
        />
      </div>
      {groups.value.length > 0 && (
        <SelectField
          label="They follow"
          hint="Those who came by the players’ link stay with the scene on show."
          value={groups.value.find(({ followed }) => followed)?.scene ?? ""}
          options={groups.value.map(({ scene, name }) => [scene, name])}
          onChange={(scene) => order({ type: "set_spectating", scene })}
        />
      )}
      {side === null && <Warnings warnings={[WARNING]} />}
      {side !== null && side !== "party" && (
        <Warnings
          warnings={["A player could open the spectators’ link and see this side’s view."]}
        />
      )}
      <Toggle
        label="Spectators have a chat"
        hint="You can read it in the log. Players cannot."
        value={chat}
        onChange={(on) => order({ type: "set_spectating", chat: on })}
      />
    </>
  );
}
