/** What every role has: replay, links to a moment, and a fight's summary. */
import { computed } from "@preact/signals";
import { onChange, view } from "../connection";
import { inCombat } from "../tools/play/actor";
import { addKey } from "../ui/keys";
import { openTab } from "../ui/slots";
import { toast } from "../ui/toast";
import { followTheAction } from "./follow";
import { followLink, forgetLink } from "./replay/links";
import {
  byHand,
  duringReplay,
  inReplay,
  playOrPause,
  stepBack,
  stepForward,
  toggleReplay,
} from "./replay/playback";
import { showSummary } from "./summary/Summary";

function addReplayKeys(): void {
  const [group, when] = ["Replay", () => inReplay.value];
  addKey({ group, label: "Open or close the replay", run: toggleReplay });
  addKey({ group, label: "Summary of the last fight", run: () => showSummary() });
  addKey({ group, when, key: "space", label: "Play or pause", run: playOrPause, order: 10 });
  addKey({ group, when, key: ",", label: "Step back", run: byHand(stepBack) });
  addKey({ group, when, key: ".", label: "Step forward", run: byHand(stepForward) });
}

/** The panels are about the live table, so they make way for the past. */
function putPanelAway(): () => void {
  const tab = openTab.value;
  openTab.value = null;
  return () => {
    openTab.value ??= tab;
  };
}

/** The offer stands until the table goes on to a replay, another fight or another scene. */
function offerSummaries(): void {
  let withdraw = () => {};
  const action = { label: "See the summary", run: () => showSummary() };
  onChange((_, events) => {
    if (!inReplay.peek() && events?.some(({ type }) => type === "combat_end"))
      withdraw = toast("The fight is over.", { action, stays: true });
  });
  const stage = computed(() => [inReplay.value, view.value?.scene?.key].join());
  stage.subscribe(() => withdraw());
  inCombat.subscribe((now) => now && withdraw());
}

export function installLookingBack(): void {
  addReplayKeys();
  offerSummaries();
  duringReplay(putPanelAway);
  duringReplay(() => forgetLink);
  followTheAction();
  followLink();
}
