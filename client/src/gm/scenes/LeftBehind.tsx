import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { tool } from "../../board";
import { IconButton } from "../../ui/Button";
import { gm, inCharge, sceneId } from "../table";
import { BringButton, bringingTool, origins } from "./bringing";

const dismissed = signal<string | null>(null);

/** Shown while the players look at a scene with no hero in it, having left theirs in another. */
export function LeftBehind() {
  const here = gm.value?.scenes.find(({ id }) => id === sceneId.value && id === gm.value?.shown);
  const [left] = origins.value;
  if (!inCharge.value || !here || here.heroes || !left?.seen) return null;
  const occasion = [here.id, left.seen].join();
  if (dismissed.value === occasion || tool.value === bringingTool) return null;
  const dismiss = () => {
    dismissed.value = occasion;
  };
  return (
    <section class="banner gm-banner floating" aria-label="The party is elsewhere">
      The party is still in {left.name}.
      <BringButton urgent />
      <IconButton icon={X} label="Leave the party there" onClick={dismiss} />
    </section>
  );
}
