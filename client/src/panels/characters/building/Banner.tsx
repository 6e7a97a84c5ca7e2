/** Between fights, the notice that a character can advance. */
import { signal } from "@preact/signals";
import { Award, X } from "lucide-preact";
import { replayed } from "../../../connection";
import { inCombat } from "../../../tools/play/actor";
import { Button, IconButton } from "../../../ui/Button";

export const isBetweenFights = () => !inCombat.value && !replayed.value;

/** The banner that was closed. It comes back when it has something else to say. */
const dismissed = signal("");

export function Banner(props: { label: string; words: string; verb: string; run(): void }) {
  if (dismissed.value === props.words) return null;
  const dismiss = () => {
    dismissed.value = props.words;
  };
  return (
    <section class="banner floating" aria-label={props.label}>
      <Award size={16} aria-hidden />
      {props.words}
      <Button small kind="primary" onClick={props.run}>
        {props.verb}
      </Button>
      <IconButton icon={X} label="Not now" onClick={dismiss} />
    </section>
  );
}
