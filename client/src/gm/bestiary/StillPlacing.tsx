import { Button } from "../../ui/Button";
import { openTab, toggleTab } from "../../ui/slots";
import { putDown } from "../rail";
import { inHand, inWords } from "./placing";

/** Says what is in hand once the bestiary, which would otherwise say so, is out of sight. */
export function StillPlacing() {
  const hand = inHand();
  if (!hand || openTab.value === "bestiary") return null;
  return (
    <section class="banner gm-banner floating" aria-label="Placing">
      Placing {inWords(hand)}
      <Button small onClick={() => toggleTab("bestiary")}>
        Another creature
      </Button>
      <Button small kind={hand.isGroup ? undefined : "primary"} onClick={putDown}>
        {hand.isGroup ? "Cancel" : "Done"}
      </Button>
    </section>
  );
}
