import { EyeOff, X } from "lucide-preact";
import { Button, IconButton } from "../../ui/Button";
import { BringButton } from "../party/BringButton";
import { groupIn } from "../split/groups";
import { gm, hasScene, sceneId } from "../table";
import { openScene, showScene } from "./switching";

/** Shown while the GM has a scene open that the players are not on. */
export function Preparing() {
  const [id, shown] = [sceneId.value, gm.value?.shown];
  if (!hasScene.value || !id || id === shown || groupIn(id)) return null;
  return (
    <section class="banner gm-banner floating" aria-label="Preparing in private">
      <EyeOff size={16} aria-hidden />
      Only you see this.
      <Button small kind="primary" onClick={() => showScene(id)}>
        Show to players
      </Button>
      <BringButton />
      {shown && (
        <IconButton icon={X} label="Back to the players’ scene" onClick={() => openScene(shown)} />
      )}
    </section>
  );
}
