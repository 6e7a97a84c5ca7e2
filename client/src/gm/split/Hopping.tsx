import { Split, Users } from "lucide-preact";
import { IconButton } from "../../ui/Button";
import { listed } from "../../ui/words";
import { pickUpParty } from "../party/bringing";
import { openScene } from "../scenes/switching";
import { sceneId } from "../table";
import { groupIn, groups } from "./groups";

const AWAITED = { turn: "Your turn", prompt: "Your decision" };

/** Takes the GM from one of a split party's scenes to another, and says where they are needed. */
export function Hopping() {
  const here = sceneId.value;
  const other = groups.value.find(({ scene }) => scene !== here);
  return (
    <nav class="banner gm-split floating" aria-label="The split party">
      <Split size={16} aria-hidden />
      <div class="segments">
        {groups.value.map(({ scene, name, names, awaited }) => (
          <button
            key={scene}
            type="button"
            aria-current={scene === here}
            title={`${name}: ${listed(names) || "no heroes"}`}
            onClick={() => openScene(scene)}
          >
            <span>{name}</span>
            <small>{names.join(", ")}</small>
            {awaited && scene !== here && <b class="badge">{AWAITED[awaited]}</b>}
          </button>
        ))}
      </div>
      {other && groupIn(here) && (
        <IconButton
          icon={Users}
          label="Gather the party here"
          onClick={() => pickUpParty(other.scene)}
        />
      )}
    </nav>
  );
}

/** Opens the next scene that the party is in. */
export function hop(): void {
  const all = groups.value;
  const next = all[(all.findIndex(({ scene }) => scene === sceneId.value) + 1) % all.length];
  if (next) openScene(next.scene);
}
