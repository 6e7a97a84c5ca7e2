import { Flag } from "lucide-preact";
import { animating } from "../../board";
import { Button } from "../../ui/Button";
import { decided, endCombat, fighting, sidesStanding } from "./combat";

/** A fight goes on until the GM ends it, which a newcomer has no way of knowing. */
export function LastStanding() {
  if (!fighting.value || !decided.value || animating.value) return null;
  return (
    <section class="banner gm-banner floating" aria-label="The fight is decided">
      <Flag size={16} aria-hidden />
      {sidesStanding.value ? "Only one side is left standing." : "Nobody is left standing."}
      <Button small kind="primary" onClick={endCombat}>
        End combat
      </Button>
    </section>
  );
}
