import { Eraser, Pencil, QrCode, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Link } from "../../connection";
import {
  api,
  presence,
  type SeatChange,
  type Seats as SeatList,
  type SeatRow,
  view,
  you,
} from "../../connection";
import { Button, IconButton } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { SelectField, TextField, Toggle } from "../../ui/Field";
import { confirmed, FormDialog } from "../../ui/FormDialog";
import { listed } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { failureOf, reported } from "../failures";
import { fetched, useFetched } from "../fetched";
import { order, orderUndoable } from "../orders";
import { inCharge, roster } from "../table";
import { showLink } from "./links";

/** The seat of the campaign's owner, which stays a GM's. */
const FOUNDER = 1;
const ROLES = [
  ["gm", "GM"],
  ["player", "Player"],
  ["spectator", "Spectator"],
] as const;
const seats = fetched<SeatList>("seats/");

const changeSeat = ({ seat }: SeatRow, method: string, body?: SeatChange) =>
  failureOf(api(`seats/${seat}/`, { method, body }).then(seats.refresh));

async function personalLink({ seat, name }: SeatRow): Promise<void> {
  const link = await reported(api<Link>(`seats/${seat}/link/`, { body: {} }));
  const about = `Whoever opens this sits as ${name}, on any device. It replaces any earlier link.`;
  if (link) showLink(`Personal link for ${name}`, link, about);
}

function Played({ seat }: { seat: number }) {
  if (!inCharge.value || !roster.value.length) return null;
  return (
    <fieldset class="gm-section">
      <legend>Plays (changes at once)</legend>
      <div class="gm-ticks">
        {roster.value.map(([target, { name, owner }]) => (
          <Toggle
            key={target}
            label={name}
            value={owner === seat}
            onChange={(on) => order({ type: "assign", target, seat: on ? seat : null })}
          />
        ))}
      </div>
    </fieldset>
  );
}

const isMuted = (seat: number) => view.value?.gm?.muted.includes(seat) ?? false;

function Muting({ seat }: { seat: number }) {
  return (
    <Toggle
      label="Muted"
      hint="Changes at once. They still play, but cannot chat, draw, point, send pictures or write in shared pages."
      value={isMuted(seat)}
      onChange={(on) => order({ type: "mute", seat, on })}
    />
  );
}

const clearDrawings = ({ seat, name }: SeatRow) =>
  orderUndoable(`All that ${name} drew is erased.`, { type: "clear_drawings", seat });

function SeatDialog({ seat, onClose }: { seat: SeatRow; onClose(): void }) {
  const [name, setName] = useState(seat.name);
  const [role, setRole] = useState(seat.role);
  const fixed = seat.seat === FOUNDER;
  const remove = () => {
    onClose();
    const outcome = `${seat.name} leaves the table at once. Renew the invitation to keep them out.`;
    confirmed("Remove the seat", outcome, () => changeSeat(seat, "DELETE"));
  };
  const save = () => changeSeat(seat, "PATCH", fixed ? { name } : { name, role });
  return (
    <FormDialog
      title={`Seat of ${seat.name}`}
      verb="Save"
      buttons={
        !fixed && (
          <Button small kind="danger" icon={UserX} onClick={remove}>
            Remove
          </Button>
        )
      }
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Name" required maxLength={80} value={name} onChange={setName} />
      {!fixed && (
        <SelectField
          label="Role"
          hint={role === "gm" ? "A GM sees and can change everything." : undefined}
          options={ROLES}
          value={role}
          onChange={(chosen) => setRole(chosen)}
        />
      )}
      {seat.role === "player" && <Played seat={seat.seat} />}
      {seat.role !== "gm" && <Muting seat={seat.seat} />}
      <div class="row">
        {seat.role !== "gm" && (
          <Button small icon={Eraser} onClick={() => clearDrawings(seat)}>
            Clear their drawings
          </Button>
        )}
        {(!fixed || you.value?.seat === FOUNDER) && (
          <Button small icon={QrCode} onClick={() => personalLink(seat)}>
            Personal link
          </Button>
        )}
      </div>
    </FormDialog>
  );
}

function Row({ seat }: { seat: SeatRow }) {
  const plays = roster.value.filter(([, { owner }]) => owner === seat.seat);
  const online = presence.value?.online.includes(seat.seat);
  const about = [
    ROLES.find(([role]) => role === seat.role)?.[1],
    seat.vacant ? "not taken" : seat.role !== "spectator" && (online ? "here" : "away"),
    isMuted(seat.seat) && "muted",
    listed(plays.map(([, { name }]) => name)),
  ];
  return (
    <li class="gm-line">
      <span class="gm-grow">
        <strong>{seat.name}</strong>
        <small>{about.filter(Boolean).join(" · ")}</small>
      </span>
      <IconButton
        icon={Pencil}
        label={`Edit the seat of ${seat.name}`}
        onClick={() => openDialog((close) => <SeatDialog seat={seat} onClose={close} />)}
      />
    </li>
  );
}

function Rows({ of }: { of: SeatRow[] }) {
  return (
    <ul class="list">
      {of.map((seat) => (
        <Row key={seat.seat} seat={seat} />
      ))}
    </ul>
  );
}

export function Seats() {
  const all = useFetched(seats, "people", presence.value)?.seats ?? [];
  const spectators = all.filter(({ role }) => role === "spectator");
  return (
    <>
      <Rows of={all.filter(({ role }) => role !== "spectator")} />
      {all.length === 1 && <Hint>Nobody has joined yet. Send them the players’ link.</Hint>}
      {spectators.length > 0 && (
        <details>
          <summary>Spectators’ seats ({spectators.length})</summary>
          <Rows of={spectators} />
        </details>
      )}
    </>
  );
}
