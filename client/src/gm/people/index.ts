import { Users } from "lucide-preact";
import { addKey } from "../../ui/keys";
import { addPiece, addSideTab } from "../../ui/slots";
import { campaign } from "../campaign";
import { InviteButton, invite } from "./InviteButton";
import { PeoplePanel } from "./PeoplePanel";
import "./people.css";

export function installPeople(): void {
  // A browser copies only during the click, so the link must be at hand before it.
  campaign.refresh();
  addSideTab({ id: "people", label: "People", icon: Users, Panel: PeoplePanel, order: 64 });
  addPiece("header", InviteButton);
  addKey({ group: "Running the game", label: "Invite players", run: invite });
}
