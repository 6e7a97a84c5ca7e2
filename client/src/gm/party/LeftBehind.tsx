import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { tool } from "../../board";
import { characters } from "../../panels/characters/store";
import { IconButton } from "../../ui/Button";
import { openTab } from "../../ui/slots";
import { gm, inCharge, sceneId } from "../table";
import { BringButton } from "./BringButton";
import { bringingTool } from "./bringing";
import { origins } from "./heroes";

const dismissed = signal<string | null>(null);

const playersHaveCharacters = () =>
  characters.value?.some(
    ({ approved, creature }) => approved && creature.owner != null && creature.wounds !== "dead",
  );

/** Shown while the players look at a scene with no hero in it, while theirs are in another or in none. */
export function LeftBehind() {
  const here = gm.value?.scenes.find(({ id }) => id === sceneId.value && id === gm.value?.shown);
  const [left] = origins.value;
  if (!inCharge.value || !here || here.heroes || here.still) return null;
  // The bestiary offers a first party itself.
  if (left ? !left.seen : !playersHaveCharacters() || openTab.value === "bestiary") return null;
  const occasion = [here.id, left?.seen].join();
  if (dismissed.value === occasion || tool.value === bringingTool) return null;
  const dismiss = () => {
    dismissed.value = occasion;
  };
  return (
    <section class="banner gm-banner floating" aria-label="The party is elsewhere">
      {left ? `The party is still in ${left.name}.` : "The party is not on the board yet."}
      <BringButton urgent />
      <IconButton icon={X} label="Leave the party there" onClick={dismiss} />
    </section>
  );
}
