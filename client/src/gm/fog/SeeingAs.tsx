/** Borrowing a side's eyes. The server sends that side's real view; nothing is imitated here. */
import { signal } from "@preact/signals";
import { Eye } from "lucide-preact";
import { look, looking } from "../../connection";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { choices } from "../../ui/words";
import { sides } from "../table";

/** The sides on the scene when the GM looked away: a side's own view may not hold them all. */
const offered = signal<string[]>([]);
let lastSide = "party";

function seeAs(side: string): void {
  lastSide = side;
  look({ side });
}

export function toggleSeeingAs(): void {
  if (looking.value.side) {
    look({ side: null });
    return;
  }
  offered.value = sides.value;
  seeAs(sides.value.includes(lastSide) ? lastSide : "party");
}

export function SeeingAs() {
  const { side } = looking.value;
  if (!side) return null;
  return (
    <section class="banner gm-banner floating" aria-label="Seeing as a side">
      <Eye size={16} aria-hidden />
      Seeing as
      <Select name="Side" value={side} options={choices(...offered.value)} onChange={seeAs} />
      <Button small onClick={toggleSeeingAs}>
        Stop (V)
      </Button>
    </section>
  );
}
