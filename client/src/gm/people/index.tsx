import { UserPlus, Users } from "lucide-preact";
import { Button, IconButton } from "../../ui/Button";
import { addKey } from "../../ui/keys";
import { addPiece, addSideTab, openTab } from "../../ui/slots";
import { campaign } from "../campaign";
import { putDown } from "../gesture";
import { players } from "../table";
import { copyLink } from "./links";
import { PeoplePanel } from "./PeoplePanel";
import "./people.css";

function invite(): void {
  const link = campaign.data.value?.links.player;
  if (link) copyLink(link.url, "Players’ link");
  putDown();
  openTab.value = "people";
}

/** It is spelt out until somebody has come. */
function InviteButton() {
  if (players.value.length)
    return <IconButton icon={UserPlus} label="Invite players" onClick={invite} />;
  return (
    <Button small kind="quiet" icon={UserPlus} aria-label="Invite players" onClick={invite}>
      Invite
    </Button>
  );
}

export function installPeople(): void {
  // A browser copies only during the click, so the link must be at hand before it.
  campaign.refresh();
  addSideTab({ id: "people", label: "People", icon: Users, Panel: PeoplePanel, order: 64 });
  addPiece("header", InviteButton);
  addKey({ group: "Running the game", label: "Invite players", run: invite });
}
