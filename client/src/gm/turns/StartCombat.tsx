import { useState } from "preact/hooks";
import { boxOf, camera, framing, glideTo } from "../../board";
import type { CreatureView } from "../../connection";
import { manifest } from "../../connection";
import { panelCoversMap } from "../../covers";
import { Face } from "../../panels/creature/Face";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { remembered } from "../../ui/remembered";
import { openTab } from "../../ui/slots";
import { Hint } from "../controls/Hint";
import { problemWith } from "../orders";
import { putDown } from "../rail";
import { fighters, living } from "./combat";

const hasSurprise = () => manifest.value?.conditions.some(({ name }) => name === "surprised");

const together = remembered("shared initiative", "no");

interface Entrant {
  fights: boolean;
  surprised: boolean;
  initiative: string;
}

interface RowProps {
  creature: CreatureView;
  entrant: Entrant;
  change(part: Partial<Entrant>): void;
}

/** Squares of ground around a fight, and the pixels to a square that are enough for one. */
const [AROUND, TO_FIGHT] = [3, 44];

const unseen = ({ side, seen_by }: CreatureView) => side !== "party" && !seen_by?.length;

function Row({ creature, entrant, change }: RowProps) {
  const { name } = creature;
  return (
    <tr>
      <th scope="row">
        <label class="gm-line">
          <input
            type="checkbox"
            aria-label={`${name} fights`}
            checked={entrant.fights}
            onChange={(event) => change({ fights: event.currentTarget.checked })}
          />
          <Face of={creature} size="small" />
          {name}
          {unseen(creature) && <span class="badge">Unseen</span>}
        </label>
      </th>
      <td hidden={!hasSurprise()}>
        <input
          type="checkbox"
          aria-label={`${name} is Surprised`}
          disabled={!entrant.fights}
          checked={entrant.surprised}
          onChange={(event) => change({ surprised: event.currentTarget.checked })}
        />
      </td>
      <td>
        <input
          type="number"
          aria-label={`Initiative of ${name}`}
          placeholder="roll"
          disabled={!entrant.fights}
          value={entrant.initiative}
          onInput={(event) => change({ initiative: event.currentTarget.value })}
        />
      </td>
    </tr>
  );
}

function StartCombat({ onClose }: { onClose(): void }) {
  const [changes, setChanges] = useState<Record<string, Partial<Entrant>>>({});
  const entrant = (id: string) => ({
    fights: true,
    surprised: false,
    initiative: "",
    ...changes[id],
  });
  const change = (ids: string[], part: Partial<Entrant>) =>
    setChanges((old) => ({
      ...old,
      ...Object.fromEntries(ids.map((id) => [id, { ...old[id], ...part }])),
    }));
  const lurkers = living.value.filter(([, creature]) => unseen(creature)).map(([id]) => id);

  const begin = async () => {
    const combatants = living.value.map(([id]) => id).filter((id) => entrant(id).fights);
    if (!combatants.length) return "Tick at least one creature to fight.";
    const typed = combatants.filter((id) => entrant(id).initiative !== "");
    return problemWith({
      type: "start_combat",
      combatants,
      alike_together: together.value === "yes",
      surprised: hasSurprise() ? combatants.filter((id) => entrant(id).surprised) : undefined,
      initiative: Object.fromEntries(typed.map((id) => [id, Number(entrant(id).initiative)])),
    });
  };

  return (
    <FormDialog title="Start combat" verb="Begin" onSubmit={begin} onClose={onClose}>
      <table class="gm-table">
        <thead>
          <tr>
            <th scope="col">Fights</th>
            <th scope="col" hidden={!hasSurprise()}>
              Surprised
            </th>
            <th scope="col">Initiative</th>
          </tr>
        </thead>
        <tbody>
          {living.value.map(([id, creature]) => (
            <Row
              key={id}
              creature={creature}
              entrant={entrant(id)}
              change={(part) => change([id], part)}
            />
          ))}
        </tbody>
      </table>
      {lurkers.length > 0 && (
        <div class="row">
          <Button small onClick={() => change(lurkers, { fights: false })}>
            Leave out the unseen
          </Button>
        </div>
      )}
      <Toggle
        label="Like monsters share one initiative"
        value={together.value === "yes"}
        onChange={(on) => {
          together.value = on ? "yes" : "no";
        }}
      />
      <Hint>Initiative that you leave empty is rolled. Others can join the fight later.</Hint>
    </FormDialog>
  );
}

/** A map is prepared from far enough to see all of it, which is often too far to fight on. */
function closeIn(): void {
  const near = framing(boxOf(fighters.value, AROUND), TO_FIGHT);
  if (near.scale > camera.value.scale) glideTo(near);
}

/** The bestiary and the invitations have done their work, and the log has the rolls. */
function putPreparationAway(): void {
  if (openTab.value === "bestiary" || openTab.value === "people")
    openTab.value = panelCoversMap.value ? null : "log";
}

export function startCombat(): void {
  // Otherwise the first click of the fight would place one more creature.
  putDown();
  openDialog((close) => (
    <StartCombat
      onClose={() => {
        close();
        if (!fighters.value.length) return;
        putPreparationAway();
        queueMicrotask(closeIn); // Once the dialog is out of the way.
      }}
    />
  ));
}
