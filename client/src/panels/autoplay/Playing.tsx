import { signal } from "@preact/signals";
import { Bot, Flag, X } from "lucide-preact";
import { animating } from "../../board";
import { onChange, view } from "../../connection";
import { inCombat, nameOf, ownCreatures } from "../../tools/play/actor";
import { awaited, tablePlays } from "../../tools/play/advice";
import { Button, IconButton } from "../../ui/Button";
import { listed } from "../../ui/words";
import { autoplay, handOver, mayHandOver } from "./handing";
import { PauseButton } from "./Pacing";

/** Says whom the table is playing, and offers to stop it. A player's own are always named. */
export function Playing() {
  const { paused, no_gm } = autoplay.value ?? {};
  const acting = awaited.value && tablePlays(awaited.value) ? [awaited.value] : [];
  const played = [...new Set([...acting, ...ownCreatures.value.filter(tablePlays)])];
  const mine = played.filter(mayHandOver);
  if (!mine.length && !(paused && no_gm)) return null;
  return (
    <section class="banner floating" aria-label="The table plays">
      <Bot size={16} aria-hidden />
      {paused ? "The table is holding its turns." : `The table plays ${listed(mine.map(nameOf))}.`}
      <PauseButton />
      {mine.length > 0 && (
        <Button small onClick={() => handOver(mine, false)}>
          Take over
        </Button>
      )}
    </section>
  );
}

const fightEnded = signal(false);

export function watchForEndings(): void {
  onChange((_, events) => {
    if (events?.some(({ type }) => type === "combat_end")) fightEnded.value = true;
  });
}

/** With no GM to say so. */
export function Outcome() {
  if (!fightEnded.value || !autoplay.value?.no_gm || inCombat.value || animating.value) return null;
  const won = Object.values(view.value?.creatures ?? {}).some(
    ({ side, health }) => side === "party" && health,
  );
  const dismiss = () => {
    fightEnded.value = false;
  };
  return (
    <section class="banner floating" aria-label="The fight is over">
      <Flag size={16} aria-hidden />
      {won
        ? "The heroes have won. Explore on: enemies fight when seen."
        : "The heroes have fallen."}
      <IconButton icon={X} label="Close" onClick={dismiss} />
    </section>
  );
}
