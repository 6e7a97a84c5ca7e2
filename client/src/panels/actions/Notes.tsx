import type { Note } from "../../tools/play/notes";
import { RuleLink } from "../../ui/RuleLink";

export function Notes({ notes }: { notes: Note[] }) {
  return notes.map(({ text, tone, rule }, index) => (
    <span key={index} class="note" data-tone={tone}>
      {text} <RuleLink rule={rule} />
    </span>
  ));
}
