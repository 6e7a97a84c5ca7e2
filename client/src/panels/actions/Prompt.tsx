import type { Choice, PromptView } from "../../connection";
import { systemClient } from "../../systems";
import { creature, decidesFor, playerOf } from "../../tools/play/actor";
import { attackNotes } from "../../tools/play/notes";
import { commit } from "../../tools/play/plan";
import { preview, turnAnswer } from "../../tools/play/preview";
import { Button } from "../../ui/Button";
import { keyName, useKeys } from "../../ui/keys";
import { RuleLink } from "../../ui/RuleLink";
import { Face } from "../creature/Face";
import { Notes } from "./Notes";
import "./prompt.css";

const HABIT_KEYS: Record<string, string> = { always: "shift+a", never: "shift+n" };
const isHabit = ({ choice }: Pick<Choice, "choice">) => Object.hasOwn(HABIT_KEYS, choice ?? "");

/** Habits, then refusals first. A lone yes is Y and a lone no is N; any others count from 1. */
function withKeys(choices: readonly Choice[]) {
  const once = choices.filter((choice) => !isHabit(choice)).sort((a, b) => +a.accept - +b.accept);
  const isAlone = (choice: Choice) =>
    once.filter(({ accept }) => accept === choice.accept).length === 1;
  const numbered = once.filter((choice) => !isAlone(choice));
  const keyed = once.map((choice) => ({
    ...choice,
    key: isAlone(choice) ? (choice.accept ? "y" : "n") : String(numbered.indexOf(choice) + 1),
  }));
  const habits = choices.filter(isHabit);
  return [...habits.map((one) => ({ ...one, key: HABIT_KEYS[one.choice ?? ""] ?? "" })), ...keyed];
}

export function Prompt({ prompt }: { prompt: PromptView }) {
  const { title, text, choices, rule } = prompt.question;
  const body = creature(prompt.actor);
  const Own = systemClient.value?.prompts?.[prompt.kind];
  const blow = !Own && turnAnswer.fresh.value && preview.value?.attacks[0];
  const buttons = withKeys(choices).map(({ label, accept, choice, key }) => ({
    label,
    kind: isHabit({ choice }) ? ("quiet" as const) : accept ? ("primary" as const) : undefined,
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
      {Own && <Own />}
      <div class="buttons">
        {buttons.map(({ label, kind, key, run }) => (
          <Button key={key} kind={kind} aria-keyshortcuts={key} onClick={run}>
            {label} <kbd aria-hidden>{keyName(key).replace("Shift+", "⇧")}</kbd>
          </Button>
        ))}
      </div>
    </section>
  );
}
