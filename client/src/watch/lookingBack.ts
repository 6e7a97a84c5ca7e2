/** What every role has: replay, links to a moment, and a fight's summary. */
import { addKey } from "../ui/keys";
import { openTab } from "../ui/slots";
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
import { offerSummaries, showSummary } from "./summary/Offer";

function addReplayKeys(): void {
  const [group, when] = ["Replay", () => inReplay.value];
  addKey({ group, label: "Open or close the replay", run: toggleReplay });
  addKey({ group, label: "Summary of the last fight", run: showSummary });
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

export function installLookingBack(): void {
  addReplayKeys();
  offerSummaries();
  duringReplay(putPanelAway);
  duringReplay(() => forgetLink);
  followTheAction();
  followLink();
}
