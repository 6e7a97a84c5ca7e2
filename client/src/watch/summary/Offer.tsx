import { computed, signal } from "@preact/signals";
import { X } from "lucide-preact";
import { onChange, view } from "../../connection";
import { inCombat } from "../../tools/play/actor";
import { Button, IconButton } from "../../ui/Button";
import { loading } from "../../ui/onDemand";
import { inReplay } from "../replay/playback";

const isOffered = signal(false);

function withdraw(): void {
  isOffered.value = false;
}

export async function showSummary(): Promise<void> {
  withdraw();
  (await loading(import("./Summary")))?.showSummary();
}

/** The offer stands until the table goes on: to a move, a replay, another fight or scene. */
export function offerSummaries(): void {
  onChange((_, events) => {
    if (!inReplay.peek() && events?.some(({ type }) => type === "combat_end"))
      isOffered.value = true;
    else if (events?.some(({ actor }) => actor)) withdraw();
  });
  computed(() => [inReplay.value, view.value?.scene?.key].join()).subscribe(withdraw);
  inCombat.subscribe((now) => now && withdraw());
}

export function SummaryOffer() {
  if (!isOffered.value) return null;
  return (
    <p class="banner floating" role="status" style={{ flexWrap: "nowrap" }}>
      The fight is over.
      <Button small onClick={showSummary}>
        See the summary
      </Button>
      <IconButton icon={X} label="Dismiss" onClick={withdraw} />
    </p>
  );
}
