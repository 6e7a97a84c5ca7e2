/** People who say that a player's seat is theirs, and wait for the GM's answer. */
import { computed } from "@preact/signals";
import { DoorOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, presence, type SeatRequestRow, type SeatRequests as Waiting } from "../../connection";
import { Button } from "../../ui/Button";
import { reported } from "../failures";
import { fetched } from "../fetched";

const waiting = fetched<Waiting>("seat-requests/");
const askedFor = computed(() => presence.value?.asked_for.join() ?? "");

export function followSeatRequests(): void {
  askedFor.subscribe((seats) => {
    if (seats || waiting.data.peek()) waiting.refresh();
  });
}

function Request({ number, seat, others }: SeatRequestRow & { others: number }) {
  const [answering, setAnswering] = useState(false);
  const answer = async (grant: boolean) => {
    setAnswering(true);
    await reported(api(`seat-requests/${number}/`, { body: { grant } }));
    await waiting.refresh();
    setAnswering(false);
  };
  const here = presence.value?.online.includes(seat.seat);
  return (
    <section class="banner gm-banner gm-request floating" aria-label="A request for a seat">
      <DoorOpen size={16} aria-hidden />
      <span role="alert">
        Somebody asks for the seat of <bdi>{seat.name}</bdi>
        {here && ", who is here already"}.
        <small class="soft">
          Their number is {number}. They would read that seat’s whispers.
          {others > 0 && ` ${others} more waiting.`}
        </small>
      </span>
      <span class="row">
        <Button small kind="primary" disabled={answering} onClick={single(() => answer(true))}>
          Let them in
        </Button>
        <Button small disabled={answering} onClick={single(() => answer(false))}>
          Refuse
        </Button>
      </span>
    </section>
  );
}

/** The second half of a double click must not answer whoever is next in line. */
const single = (run: () => void) => (click: MouseEvent) => click.detail > 1 || run();

export function SeatRequests() {
  const [first, ...others] = waiting.data.value?.requests ?? [];
  return first ? <Request key={first.number} {...first} others={others.length} /> : null;
}
