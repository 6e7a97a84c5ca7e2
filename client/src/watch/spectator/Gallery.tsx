import { Clock, Eye, Hourglass, SunMoon, Tv, Video } from "lucide-preact";
import { Board } from "../../board";
import { live, page, presence, view } from "../../connection";
import { Side } from "../../panels/shell/Side";
import { CursorVoice } from "../../panels/twin/CursorVoice";
import { Button, IconButton } from "../../ui/Button";
import { Dialog, Dialogs, openDialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { switchTheme } from "../../ui/theme";
import { Toasts } from "../../ui/toast";
import { ReplayButton, ReplayDock, SummaryButton } from "..";
import { following } from "../follow";
import { Scoreboard } from "./Scoreboard";
import { STREAMS } from "./Stream";

function StreamLinks({ close }: { close(): void }) {
  return (
    <Dialog title="Views for a stream or a television" onClose={close}>
      {Object.entries(STREAMS).map(([name, { label }]) => (
        <a key={name} class="button" href={`?stream=${name}`} target="_blank" rel="noreferrer">
          {label}
        </a>
      ))}
      <p class="soft">
        In OBS, add a browser source with the spectators’ invitation link and{" "}
        <code>?stream=board</code> or <code>?stream=overlay</code> after it.
      </p>
    </Dialog>
  );
}

function Delay() {
  const seconds = live.value?.view.spectating.delay;
  if (!seconds) return null;
  return (
    <span>
      <Clock size={14} aria-hidden /> {seconds % 60 ? `${seconds} s` : `${seconds / 60} min`} behind
    </span>
  );
}

/** The spectator's page. */
export function Gallery() {
  return (
    <div class="shell gallery">
      <main class="stage">
        <Board />
      </main>
      <div class="gallery-hud">
        <header class="gallery-head floating">
          <div>
            <h1>{page.name}</h1>
            <p class="soft">
              <span>
                <Eye size={14} aria-hidden /> {presence.value?.watching ?? 1} watching
              </span>
              <Delay />
            </p>
          </div>
          <nav aria-label="Watching">
            {view.value?.scene && (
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
            )}
            <ReplayButton />
            <SummaryButton />
            <IconButton
              icon={Tv}
              label="Stream views"
              class="roomy"
              onClick={() => openDialog((close) => <StreamLinks close={close} />)}
            />
            <IconButton
              icon={SunMoon}
              label="Switch the theme"
              class="roomy"
              onClick={switchTheme}
            />
          </nav>
        </header>
        <Scoreboard />
        <Side />
        {view.value && !view.value.scene && (
          <div class="gallery-wait floating">
            <Empty icon={Hourglass} title="The game has not begun">
              The map appears here when the GM shows it.
            </Empty>
          </div>
        )}
      </div>
      <ReplayDock />
      <CursorVoice />
      <Dialogs />
      <Toasts />
    </div>
  );
}
