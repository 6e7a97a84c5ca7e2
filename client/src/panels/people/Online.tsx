import { Eye, Undo2, Users } from "lucide-preact";
import { presence, replayed, view, you } from "../../connection";
import { nameOf } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { listed } from "../../ui/words";
import { giveBack, living } from "./heroes";

function People({ close }: { close(): void }) {
  const { seats = [], online = [], watching = 0 } = presence.value ?? {};
  const creatures = Object.values(view.value?.creatures ?? {});
  return (
    <Dialog title="At the table" onClose={close}>
      <ul class="list">
        {seats.map(({ seat, name, role }) => {
          const plays = creatures.filter(({ owner }) => owner === seat).map((each) => each.name);
          const here = online.includes(seat);
          return (
            <li key={seat} class="listed">
              <i class="presence" data-online={here} />
              <span>
                <b>{name}</b>
                {seat === you.value?.seat && " (you)"}{" "}
                <span class="soft">
                  {role === "gm" ? "is the GM" : plays.length > 0 && `plays ${listed(plays)}`}
                </span>
              </span>
              <small class="badge">{here ? "online" : "away"}</small>
            </li>
          );
        })}
      </ul>
      {you.value?.role === "player" && !replayed.value && (
        <div class="row">
          {living.value.map((id) => (
            <Button key={id} small icon={Undo2} onClick={() => giveBack(id).then(close)}>
              Give back {nameOf(id)}
            </Button>
          ))}
        </div>
      )}
      <p class="soft">{watching ? `${watching} watching.` : "Nobody is watching."}</p>
    </Dialog>
  );
}

export function Online() {
  if (!presence.value) return null;
  const { online, watching } = presence.value;
  return (
    <Button
      small
      kind="quiet"
      class="online"
      icon={Users}
      onClick={() => openDialog((close) => <People close={close} />)}
    >
      {online.length}
      <span class="visually-hidden"> online </span>
      {watching > 0 && (
        <>
          <Eye size={16} aria-hidden />
          {watching}
          <span class="visually-hidden"> watching</span>
        </>
      )}
    </Button>
  );
}
