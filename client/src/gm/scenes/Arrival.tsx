import { X } from "lucide-preact";
import { type NewScene, view } from "../../connection";
import { IconButton } from "../../ui/Button";
import { Problem } from "../../ui/Field";
import { counted, listed } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { Warnings } from "../controls/Warnings";
import { StillButtons } from "../stage/stills";
import { scene, sceneId } from "../table";
import { outcome } from "./adding";
import { AlignButton, PictureButton, PortalsButton } from "./buttons";

function Summary({ size, summary, warnings }: NewScene) {
  const found = (["wall", "door", "window", "light", "creature", "note"] as const)
    .filter((noun) => summary[`${noun}s`])
    .map((noun) => counted(summary[`${noun}s`], noun));
  const cells = scene.value?.grid.startsWith("hex") ? "hexes" : "squares";
  // The first warning of a map that needs a picture is the request for it.
  const answered = summary.needs_picture && scene.value?.picture;
  const bare = !view.value?.walls.length && view.value?.fog?.mode === "sight";
  return (
    <>
      <p>
        {size[0]} × {size[1]} {cells}
        {found.length > 0 && `, with ${listed(found)}`}.
      </p>
      <Warnings warnings={answered ? warnings.slice(1) : warnings} />
      {bare && (
        <Hint>
          With no walls, heroes see the whole map and remember it. Before you place them, draw walls
          (W) or choose fog by hand (F).
        </Hint>
      )}
      <div class="row">
        {summary.kind === "picture" && <AlignButton urgent={summary.grid_guessed} />}
        {summary.kind === "picture" && <StillButtons />}
        {summary.needs_picture && !scene.value?.picture && <PictureButton />}
        <PortalsButton />
      </div>
    </>
  );
}

export function dismissOutcome(): void {
  outcome.value = null;
}

/** What was read from the last map, or why it was not. */
export function Arrival() {
  const last = outcome.value;
  if (!last || ("id" in last && last.id !== sceneId.value)) return null;
  return (
    <section class="gm-arrival floating stack" aria-label="What was read" aria-live="polite">
      <header>
        <h2>{"id" in last ? last.name : `${last.file} was not added`}</h2>
        <IconButton icon={X} label="Dismiss" onClick={dismissOutcome} />
      </header>
      {"id" in last ? <Summary {...last} /> : <Problem>{last.problem}</Problem>}
    </section>
  );
}
