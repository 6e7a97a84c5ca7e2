import { DoorOpen, Eye } from "lucide-preact";
import { addKey } from "../../ui/keys";
import { addCreatureItem, addPiece } from "../../ui/slots";
import { order } from "../orders";
import { addErrand } from "../rail";
import { creatures, gm, hasScene, inCharge, sceneId } from "../table";
import { groupIn, groups } from "./groups";
import { Hopping, hop } from "./Hopping";
import {
  askWhereOnArrival,
  hasDestination,
  offerToSend,
  SendingOptions,
  sendingTool,
} from "./sending";
import "./split.css";

const isSplit = () => hasScene.value && groups.value.length > 0;

/** Whether it has a player who cannot see the scene that it is in. */
function isOutOfReach(id: string): boolean {
  const { owner, hidden } = creatures.value[id] ?? {};
  if (!inCharge.value || owner == null || hidden || sceneId.value === gm.value?.shown) return false;
  return !groupIn(sceneId.value)?.seats.includes(owner);
}

export function installSplit(): void {
  addPiece("notice", Hopping, { order: -1, when: isSplit });
  addErrand(sendingTool, { icon: DoorOpen, Options: SendingOptions });
  addKey({
    group: "Running the game",
    label: "Go to the party’s next scene",
    run: hop,
    when: isSplit,
  });
  addCreatureItem({
    label: "Send to a scene",
    icon: DoorOpen,
    order: 61,
    run: offerToSend,
    when: () => inCharge.value && hasDestination(),
  });
  addCreatureItem({
    label: "Let its player in",
    icon: Eye,
    order: 61,
    run: (id) => order({ type: "send_to_scene", targets: [id], scene: sceneId.value ?? "" }),
    when: isOutOfReach,
  });
  sceneId.subscribe(askWhereOnArrival);
}
