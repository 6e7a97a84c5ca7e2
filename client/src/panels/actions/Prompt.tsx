import type { Choice, PromptView } from "../../connection";
import { creature, decidesFor, playerOf } from "../../tools/play/actor";
import { attackNotes } from "../../tools/play/notes";
import { commit } from "../../tools/play/plan";
import { preview, turnAnswer } from "../../tools/play/preview";
import { Button } from "../../ui/Button";
import { useKeys } from "../../ui/keys";
import { RuleLink } from "../../ui/RuleLink";
import { Face } from "../creature/Face";
import { Notes } from "./Notes";
import "./prompt.css";

/** Refusals first. A lone yes is Y and a lone no is N; any others go by their numbers. */
function withKeys(choices: readonly Choice[]) {
  return [...choices]
    .sort((a, b) => +a.accept - +b.accept)
    .map((choice, index) => {
      const alone = choices.filter(({ accept }) => accept === choice.accept).length === 1;
      return { ...choice, key: alone ? (choice.accept ? "y" : "n") : String(index + 1) };
    });
}

export function Prompt({ prompt }: { prompt: PromptView }) {
  const { title, text, choices, rule } = prompt.question;
  const body = creature(prompt.actor);
  const blow = turnAnswer.fresh.value && preview.value?.attacks[0];
  const buttons = withKeys(choices).map(({ label, accept, choice, key }) => ({
    label,
    accept,
    key,
    run(click?: MouseEvent) {
      // The second half of a double click would answer the next prompt too.
      if (click && click.detail > 1) return;
      void commit({ command: { type: "answer", actor: prompt.actor, accept, choice } });
    },
  }));
  useKeys(
    () =>
      buttons.map(({ key, label, run }) => ({
        key,
        label,
        run,
        group: "Actions",
        once: true,
        order: 10,
      })),
    [prompt],
  );
  return (
    <section class="prompt floating" aria-label={title}>
      {body && <Face of={body} size="large" />}
      <div role="alert">
        <h2>
          {title} <RuleLink rule={rule} />
        </h2>
        <p>{text}</p>
        {blow && (
          <div class="row">
            <Notes notes={attackNotes(blow)} />
          </div>
        )}
        {!decidesFor(prompt.actor) && (
          <small class="soft">
            Waiting for {playerOf(prompt.actor) ?? "its player"}. You can answer for them.
          </small>
        )}
      </div>
      <div class="buttons">
        {buttons.map(({ label, accept, key, run }) => (
          <Button
            key={key}
            kind={accept ? "primary" : undefined}
            aria-keyshortcuts={key}
            onClick={run}
          >
            {label} <kbd aria-hidden>{key.toUpperCase()}</kbd>
          </Button>
        ))}
      </div>
    </section>
  );
}
