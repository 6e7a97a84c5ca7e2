import { effect } from "@preact/signals";
import { Users } from "lucide-preact";
import { page } from "../../connection";
import { addKey } from "../../ui/keys";
import { addPiece, addSideTab } from "../../ui/slots";
import { campaign } from "../campaign";
import { InviteButton, invite } from "./InviteButton";
import { PeoplePanel } from "./PeoplePanel";
import { followSeatRequests, SeatRequests } from "./SeatRequests";
import "./people.css";

export function installPeople(): void {
  // A browser copies only during the click, so the link must be at hand before it.
  effect(() => {
    if (page.name !== campaign.data.peek()?.name) campaign.refresh();
  });
  followSeatRequests();
  addPiece("notice", SeatRequests, { order: 0 });
  addSideTab({ id: "people", label: "People", icon: Users, Panel: PeoplePanel, order: 64 });
  addPiece("header", InviteButton);
  addKey({ group: "Running the game", label: "Invite players", run: invite });
}
