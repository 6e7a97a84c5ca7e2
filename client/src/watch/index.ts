/** Watching, for the table of a player or a GM. A spectator's page is in `spectator`. */
import { camera, glideTo } from "../board";
import { imagined, live } from "../connection";
import { onDemand } from "../ui/onDemand";
import { addPiece } from "../ui/slots";
import { following } from "./follow";
import { installLookingBack } from "./lookingBack";
import { duringReplay, inReplay, playImagined } from "./replay/playback";
import { ReplayButton } from "./replay/ReplayButton";
import { SummaryOffer } from "./summary/Offer";

const Footlights = onDemand(() => import("./Footlights"), "Footlights");

const liveScene = () => live.value?.view.scene?.key;

/** The camera follows a replay, and afterwards goes back to where it was left. */
function lendCamera(): () => void {
  const [left, scene] = [camera.value, liveScene()];
  following.value = true;
  return () => {
    following.value = false;
    if (scene === liveScene()) glideTo(left);
  };
}

export function install(): void {
  installLookingBack();
  addPiece("header", ReplayButton, { order: 5 });
  addPiece("notice", SummaryOffer);
  addPiece("float", Footlights, { when: () => inReplay.value });
  duringReplay(lendCamera);
  imagined.subscribe((fight) => fight && playImagined());
}
