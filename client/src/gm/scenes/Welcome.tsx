import { MapIcon } from "lucide-preact";
import { replayed } from "../../connection";
import { Button } from "../../ui/Button";
import { openTab } from "../../ui/slots";
import { gm } from "../table";
import { NewSceneButtons } from "./NewSceneButtons";

/** The middle of a table with no scene. */
export function Welcome() {
  if (replayed.value)
    return <p class="banner floating">No scene was on the table at this moment.</p>;
  const others = gm.value?.scenes.some((scene) => !scene.deleted);
  return (
    <section class="gm-welcome floating stack" aria-label="Getting started">
      <MapIcon size={40} strokeWidth={1.25} aria-hidden />
      <h2>{others ? "No scene is on the table" : "Begin with a map"}</h2>
      <p class="soft">
        Drop any picture on this page, or a map that brings its own walls and doors: Universal VTT,
        Foundry or One Page Dungeon.
      </p>
      <NewSceneButtons />
      {others ? (
        <Button
          onClick={() => {
            openTab.value = "scenes";
          }}
        >
          Open one of your scenes
        </Button>
      ) : (
        <ol>
          <li>Add a map</li>
          <li>Place creatures</li>
          <li>Invite players</li>
          <li>Start combat</li>
        </ol>
      )}
    </section>
  );
}
