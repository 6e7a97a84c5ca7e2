import { computed } from "@preact/signals";
import { ChartColumn, History } from "lucide-preact";
import { camera, glideTo } from "../board";
import { live, onChange, replayed } from "../connection";
import { IconButton } from "../ui/Button";
import { addKey } from "../ui/keys";
import { addPiece } from "../ui/slots";
import { toast } from "../ui/toast";
import { Commentary } from "./Commentary";
import { following, followTheAction } from "./follow";
import { followLink } from "./replay/links";
import { closeReplay, openReplay, stepBack, stepForward } from "./replay/player";
import { byHand, playOrPause, ReplayBar } from "./replay/ReplayBar";
import { showSummary } from "./summary/Summary";

const toggleReplay = () => (replayed.value ? closeReplay() : openReplay());

export function ReplayButton() {
  return (
    <IconButton
      icon={History}
      label="Replay"
      pressed={replayed.value !== null}
      onClick={toggleReplay}
    />
  );
}

export function SummaryButton() {
  return (
    <IconButton
      icon={ChartColumn}
      label="Summary of the last fight"
      onClick={() => showSummary()}
    />
  );
}

export function ReplayDock() {
  return (
    <div class="replay-dock">
      <Commentary />
      <ReplayBar />
    </div>
  );
}

/** What every role has: replay, links to a moment, and a fight's summary. */
export function installLookingBack(): void {
  const [group, when] = ["Replay", () => replayed.value !== null];
  addKey({ group, label: "Open or close the replay", run: toggleReplay });
  addKey({ group, label: "Summary of the last fight", run: () => showSummary() });
  addKey({ group, when, key: "space", label: "Play or pause", run: playOrPause, order: 10 });
  addKey({ group, when, key: ",", label: "Step back", run: byHand(stepBack) });
  addKey({ group, when, key: ".", label: "Step forward", run: byHand(stepForward) });
  onChange((_, events) => {
    if (replayed.peek() || !events?.some(({ type }) => type === "combat_end")) return;
    toast("The fight is over.", { action: { label: "See the summary", run: () => showSummary() } });
  });
  followTheAction();
  followLink();
}

/** For the table of a player or a GM. */
export function install(): void {
  installLookingBack();
  addPiece("header", ReplayButton, { order: 5 });
  addPiece("float", ReplayDock, { when: () => replayed.value !== null });
  // The camera follows a replay, and afterwards goes back to where it was left.
  let left: { camera: typeof camera.value; scene?: string } | undefined;
  const inReplay = computed(() => replayed.value !== null);
  inReplay.subscribe((on) => {
    if (on) left = { camera: camera.value, scene: live.value?.view.scene?.key };
    else if (left && left.scene === live.value?.view.scene?.key) glideTo(left.camera);
    following.value = on;
  });
}
