import { listed } from "../../ui/words";
import { gm } from "../table";
import { groupIn } from "./groups";

/** The badge on a scene's card. */
export function WhoIsHere({ scene }: { scene: string }) {
  const group = groupIn(scene);
  if (!group) return scene === gm.value?.shown ? <span class="badge">Players are here</span> : null;
  const { names, seats } = group;
  const nobody = seats.length ? "A player is here" : "On show";
  const who = `${listed(names)} ${names.length > 1 ? "are" : "is"} here`;
  return <span class="badge gm-who">{names.length ? who : nobody}</span>;
}
