import { Lightbulb, Play, X } from "lucide-preact";
import { isGm } from "../../tools/play/actor";
import { advice, hideAdvice, mayAdvise, showOrPlay } from "../../tools/play/advice";
import { Button, IconButton } from "../../ui/Button";

export const ADVICE_KEY = ".";

/** The second half of a double click would play a plan that nobody has read. */
const press = (click: MouseEvent) => click.detail > 1 || showOrPlay();

export function AdviceButton() {
  if (!mayAdvise.value) return null;
  return (
    <IconButton
      icon={Lightbulb}
      label={isGm.value ? "Show its plan" : "Ask for a hint"}
      shortcut={ADVICE_KEY}
      pressed={!!advice.value}
      onClick={advice.value ? hideAdvice : press}
    />
  );
}

/** Takes the place of the line above the action bar. */
export function Advice({ why }: { why: string }) {
  return (
    <section class="strip floating" aria-label="Plan">
      <strong class="strip-words" role="status">
        {why}
      </strong>
      <div class="strip-choices">
        <Button small icon={X} onClick={hideAdvice}>
          Hide
        </Button>
        <Button small kind="primary" icon={Play} aria-keyshortcuts={ADVICE_KEY} onClick={press}>
          Play it
        </Button>
      </div>
    </section>
  );
}
