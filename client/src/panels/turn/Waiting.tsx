import { Hourglass, Pause } from "lucide-preact";
import { view } from "../../connection";
import { awaitsGm, isGm, nameOf, ownPrompt, playerOf } from "../../tools/play/actor";

/** Why the table stands still, for those who can do nothing about it. */
export function Waiting() {
  const { prompt, settings, gm_acting, turn } = view.value ?? {};
  const paused = settings?.paused || awaitsGm.value;
  const gm = view.value?.autoplay?.no_gm ? "the table" : "the GM";
  let text = "";
  if (awaitsGm.value) text = "The board is paused until the GM is back";
  else if (paused) text = isGm.value ? "The table is paused" : "The GM has paused the table";
  else if (prompt && !ownPrompt.value) {
    text = `Waiting for ${playerOf(prompt.actor) ?? gm} to decide for ${nameOf(prompt.actor)}`;
  } else if (gm_acting && turn) text = `Waiting for ${gm}`;
  const Icon = paused ? Pause : Hourglass;
  return (
    <div role="status" class="contents">
      {text && (
        <p class="banner floating">
          <Icon size={16} aria-hidden />
          {text}
        </p>
      )}
    </div>
  );
}
