import { Button } from "../../ui/Button";
import { openTab, toggleTab } from "../../ui/slots";
import { putDown } from "../rail";
import { inHand } from "./placing";

/** Says what is in hand once the bestiary, which would otherwise say so, is out of sight. */
export function StillPlacing() {
  const beast = inHand();
  if (!beast || openTab.value === "bestiary") return null;
  return (
    <section class="banner gm-banner floating" aria-label="Placing">
      Placing {beast.sheet.name}
      <Button small onClick={() => toggleTab("bestiary")}>
        Another creature
      </Button>
      <Button small kind="primary" onClick={putDown}>
        Done
      </Button>
    </section>
  );
}
