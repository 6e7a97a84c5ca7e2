import { ChartColumn, Clock, Eye, Tv, Video } from "lucide-preact";
import { live, presence, view } from "../../connection";
import { Masthead } from "../../panels/shell/Masthead";
import { Button, IconButton } from "../../ui/Button";
import { duration } from "../../ui/duration";
import { following } from "../follow";
import { ReplayButton } from "../replay/ReplayButton";
import { showSummary } from "../summary/Summary";
import { showStreamLinks } from "./streamLinks";

function FollowButton() {
  return (
    <Button
      small
      icon={Video}
      aria-pressed={following.value}
      title="The camera follows the action. Drag the map to set it free."
      onClick={() => {
        following.value = !following.value;
      }}
    >
      Follow
    </Button>
  );
}

export function GalleryHead() {
  const delay = live.value?.view.spectating.delay;
  return (
    <header class="gallery-head floating">
      <Masthead />
      <p class="soft">
        <span>
          <Eye size={14} aria-hidden /> {presence.value?.watching ?? 1} watching
        </span>
        {!!delay && (
          <span>
            <Clock size={14} aria-hidden /> {duration(delay)} behind
          </span>
        )}
      </p>
      <nav aria-label="Watching">
        {view.value?.scene && <FollowButton />}
        <ReplayButton />
        <IconButton
          icon={ChartColumn}
          label="Summary of the last fight"
          class="roomy"
          onClick={() => showSummary()}
        />
        <IconButton icon={Tv} label="Stream views" class="roomy" onClick={showStreamLinks} />
      </nav>
    </header>
  );
}
