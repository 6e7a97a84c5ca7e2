import { RefreshCw } from "lucide-preact";
import type { Link } from "../../connection";
import { IconButton } from "../../ui/Button";
import { confirmed } from "../../ui/FormDialog";
import { LinkField } from "../../ui/LinkField";
import { campaign, changeCampaign } from "../campaign";
import { Hint } from "../controls/Hint";
import { Section } from "../controls/Section";
import { failureOf } from "../failures";
import { useFetched } from "../fetched";
import { QrButton, Reach } from "./links";
import { Seats } from "./Seats";
import { Spectators } from "./Spectators";

function Invitation({ of, label, link }: { of: string; label: string; link: Link }) {
  const renew = () =>
    confirmed("Renew the link", "The old link stops working. Those who have a seat keep it.", () =>
      failureOf(changeCampaign(`invites/${of}/renew/`, "POST")),
    );
  return (
    <LinkField label={label} url={link.url}>
      <QrButton label={label} link={link} />
      <IconButton icon={RefreshCw} label={`Renew: ${label}`} onClick={renew} />
    </LinkField>
  );
}

export function PeoplePanel() {
  const links = useFetched(campaign, "people")?.links;
  if (!links) return null;
  return (
    <>
      <Section title="Invitations">
        <Invitation of="player" label="Players’ link" link={links.player} />
        <Invitation of="spectator" label="Spectators’ link" link={links.spectator} />
        <Reach />
      </Section>
      <Section title="Seats">
        <Seats />
      </Section>
      <Section title="Spectators">
        <Spectators />
      </Section>
      <Section title="Streaming">
        <Hint>For OBS or a television. They show what spectators see, with their delay.</Hint>
        <LinkField label="The board alone" url={`${links.spectator.url}?stream=board`} />
        <LinkField
          label="Turns and rolls, transparent"
          url={`${links.spectator.url}?stream=overlay`}
        />
      </Section>
    </>
  );
}
