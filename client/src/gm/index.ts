/** Everything that only a GM uses. A player's browser never loads it. */

import { isStill } from "../connection";
import { addPiece } from "../ui/slots";
import { installBestiary } from "./bestiary";
import { installCreatures } from "./creatures";
import { Drops } from "./Drops";
import { installEditing } from "./editing";
import { installFog } from "./fog";
import { installHistory } from "./history";
import { Progress } from "./jobs/Progress";
import { installJournal } from "./journal";
import { installKits } from "./kits";
import { installOdds } from "./odds";
import { installParty } from "./party";
import { installPeople } from "./people";
import { putDown } from "./rail";
import { installRegions } from "./regions";
import { installScenes } from "./scenes";
import { installSettings } from "./settings";
import { installSound } from "./sound";
import { installSplit } from "./split";
import { installStage } from "./stage";
import { sceneId } from "./table";
import { installThings } from "./things";
import { installTurns } from "./turns";
import "./gm.css";

export function install(): void {
  installKits();
  installEditing();
  installThings();
  installRegions();
  installFog();
  installHistory();
  installScenes();
  installStage();
  installBestiary();
  installParty();
  installCreatures();
  installTurns();
  installOdds();
  installJournal();
  installSound();
  installPeople();
  installSettings();
  addPiece("float", Drops);
  addPiece("notice", Progress, { order: 90 });
  // A half-drawn wall, or a grid being aligned, means nothing on another scene.
  sceneId.subscribe(putDown);
  isStill.subscribe(putDown);
  installSplit(); // After that, since it picks up a tool when a scene opens.
}
