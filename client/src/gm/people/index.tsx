import { UserPlus, Users } from "lucide-preact";
import { IconButton } from "../../ui/Button";
import { addKey } from "../../ui/keys";
import { addPiece, addSideTab, openTab } from "../../ui/slots";
import { campaign } from "../campaign";
import { copyLink } from "./links";
import { PeoplePanel } from "./PeoplePanel";
import "./people.css";

function invite(): void {
  const link = campaign.data.value?.links.player;
  if (link) copyLink(link.url, "Players' link");
  openTab.value = "people";
}

export function installPeople(): void {
  // A browser copies only during the click, so the link must be at hand before it.
  campaign.refresh();
  addSideTab({ id: "people", label: "People", icon: Users, Panel: PeoplePanel, order: 64 });
  addPiece("header", () => <IconButton icon={UserPlus} label="Invite players" onClick={invite} />);
  addKey({ group: "Running the game", label: "Invite players", run: invite });
}
