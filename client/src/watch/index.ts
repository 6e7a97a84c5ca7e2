/** Watching, for the table of a player or a GM. A spectator's page is in `spectator`. */
import { camera, glideTo } from "../board";
import { imagined, live } from "../connection";
import { addPiece } from "../ui/slots";
import { Footlights } from "./Footlights";
import { following } from "./follow";
import { installLookingBack } from "./lookingBack";
import { duringReplay, inReplay, playImagined } from "./replay/playback";
import { ReplayButton } from "./replay/ReplayButton";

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
  addPiece("float", Footlights, { when: () => inReplay.value });
  duringReplay(lendCamera);
  imagined.subscribe((fight) => fight && playImagined());
}
