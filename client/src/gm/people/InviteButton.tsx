import { UserPlus } from "lucide-preact";
import { Button, IconButton } from "../../ui/Button";
import { copyLink } from "../../ui/LinkField";
import { openTab } from "../../ui/slots";
import { campaign } from "../campaign";
import { putDown } from "../rail";
import { players } from "../table";

export function invite(): void {
  const link = campaign.data.value?.links?.player;
  if (link) copyLink(link.url, "Players’ link");
  putDown();
  openTab.value = "people";
}

/** It is spelt out until somebody has come. */
export function InviteButton() {
  if (players.value.length)
    return <IconButton icon={UserPlus} label="Invite players" onClick={invite} />;
  return (
    <Button small kind="quiet" icon={UserPlus} aria-label="Invite players" onClick={invite}>
      <span class="gm-invite">Invite</span>
    </Button>
  );
}
