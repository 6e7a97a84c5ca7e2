import { UserPlus } from "lucide-preact";
import { api, type CampaignRow, page, view } from "../../connection";
import { tablePlays } from "../../tools/play/advice";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Field";
import { copyLink } from "../../ui/LinkField";
import { refuse } from "../../ui/refusal";
import { handOver } from "./handing";
import { Pacing } from "./Pacing";

/** Only the GM's seat is told the link, so this one request is made from there. */
async function invite(): Promise<void> {
  const campaign = await api<CampaignRow>("", { params: { play: null } }).catch(refuse);
  if (campaign?.links?.player) copyLink(campaign.links.player.url, "Players’ link");
}

export function WithoutGm() {
  const heroes = Object.entries(view.value?.creatures ?? {}).filter(
    ([, { side, wounds }]) => side === "party" && wounds !== "dead",
  );
  return (
    <div class="stack">
      <p class="soft">The table plays the monsters, and begins a fight when you see one.</p>
      <Pacing />
      {heroes.map(([id, { name }]) => (
        <Toggle
          key={id}
          label={`The table plays ${name}`}
          value={tablePlays(id)}
          onChange={(on) => handOver([id], on)}
        />
      ))}
      {page.play && (
        <>
          <div class="row">
            <Button small icon={UserPlus} onClick={invite}>
              Invite friends
            </Button>
            <a class="button small" href={location.pathname}>
              Open as the GM
            </a>
          </div>
          <small class="soft">A friend can pick any hero that you give back from its card.</small>
        </>
      )}
    </div>
  );
}
