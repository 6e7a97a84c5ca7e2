/** The dialogs in which a token is given markers and auras. */
import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { FEET, inUnits } from "../../board";
import { type Command, send, view } from "../../connection";
import { act } from "../../tools/act";
import { creature, nameOf } from "../../tools/play/actor";
import { IconButton } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Field, NumberField, TextField } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { counted } from "../../ui/words";
import { DistanceField } from "./DistanceField";
import { aurasOf } from "./values";

async function problemWith(command: Command): Promise<string | null> {
  const reply = await send(command);
  return reply.ok ? null : (reply.message ?? "That could not be done.");
}

interface Worn {
  name: string;
  detail?: string;
  removal: Command;
}

function WornList({ worn, none }: { worn: Worn[]; none: string }) {
  if (!worn.length) return <p class="soft">{none}</p>;
  return (
    <ul class="free-worn">
      {worn.map(({ name, detail, removal }) => (
        <li key={name}>
          <span>{name}</span>
          <small class="soft">{detail}</small>
          <IconButton icon={X} label={`Remove ${name}`} onClick={() => act(removal)} />
        </li>
      ))}
    </ul>
  );
}

function MarkersDialog({ id, close }: { id: string; close(): void }) {
  const [name, setName] = useState("");
  const [rounds, setRounds] = useState<number | null>(null);
  const { conditions = [], effects = [] } = creature(id) ?? {};
  const worn = conditions.map((each): Worn => {
    const left = effects.find((effect) => effect.name === each)?.rounds;
    return {
      name: each,
      detail: left ? `${counted(left, "round")} left` : undefined,
      removal: { type: "marker", actor: id, name: each, on: false },
    };
  });
  const inUse = Object.values(view.value?.creatures ?? {}).flatMap((each) => each.conditions);
  return (
    <FormDialog
      title={`Markers of ${nameOf(id)}`}
      verb="Add the marker"
      onSubmit={() => problemWith({ type: "marker", actor: id, name, rounds })}
      onClose={close}
    >
      <WornList worn={worn} none="It has no markers." />
      <div class="fields wider">
        <TextField
          label="Marker"
          required
          autofocus
          maxLength={80}
          placeholder="Poisoned"
          list="free-markers"
          value={name}
          onChange={setName}
        />
        <NumberField
          label="Rounds"
          min={1}
          placeholder="until removed"
          value={rounds}
          onChange={setRounds}
        />
      </div>
      <datalist id="free-markers">
        {[...new Set([...inUse, "dead"])].map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </FormDialog>
  );
}

function AurasDialog({ id, close }: { id: string; close(): void }) {
  const [aura, setAura] = useState({ name: "", reach: 2 * FEET, colour: "#e0b040" });
  const body = creature(id);
  const worn = (body ? aurasOf(body) : []).map(
    ({ name, feet }): Worn => ({
      name,
      detail: inUnits(feet),
      removal: { type: "aura", actor: id, name },
    }),
  );
  return (
    <FormDialog
      title={`Auras of ${nameOf(id)}`}
      verb="Add the aura"
      onSubmit={() => problemWith({ type: "aura", actor: id, ...aura })}
      onClose={close}
    >
      <WornList worn={worn} none="An aura moves with its token. Whoever sees the token sees it." />
      <div class="fields">
        <TextField
          label="Aura"
          required
          autofocus
          maxLength={80}
          placeholder="Courage"
          value={aura.name}
          onChange={(name) => setAura({ ...aura, name })}
        />
        <DistanceField
          label="Reach"
          feet={aura.reach}
          onChange={(reach) => setAura({ ...aura, reach })}
        />
        <Field label="Colour">
          <input
            type="color"
            value={aura.colour}
            onInput={(event) => setAura({ ...aura, colour: event.currentTarget.value })}
          />
        </Field>
      </div>
    </FormDialog>
  );
}

export const editMarkers = (id: string) =>
  openDialog((close) => <MarkersDialog id={id} close={close} />);

export const editAuras = (id: string) =>
  openDialog((close) => <AurasDialog id={id} close={close} />);
