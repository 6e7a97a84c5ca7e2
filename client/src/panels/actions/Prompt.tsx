import type { PromptView } from "../../connection";
import { creature, decidesFor, nameOf, playerOf } from "../../tools/play/actor";
import { attackNotes } from "../../tools/play/notes";
import { commit } from "../../tools/play/plan";
import { preview, turnAnswer } from "../../tools/play/preview";
import { Button } from "../../ui/Button";
import { useKeys } from "../../ui/keys";
import { RuleLink } from "../../ui/RuleLink";
import { capital } from "../../ui/words";
import { Face } from "../creature/Face";
import { Notes } from "./Notes";
import "./prompt.css";

interface Question {
  title: string;
  text: string;
  /** Absent where the answer is picked on the board. */
  yes?: string;
  no: string;
  rule: string;
}

function question({ kind, actor, subject }: PromptView): Question {
  const [me, them] = [nameOf(actor), nameOf(subject)];
  const strike = { yes: "Strike", no: "Hold back" };
  const questions: Record<PromptView["kind"], Question> = {
    opportunity: {
      title: "Opportunity attack",
      text: `${capital(them)} is slipping past. Does ${me} spend the reaction to strike?`,
      ...strike,
      rule: "ATTACK-4",
    },
    brace: {
      title: "Braced",
      text: `${capital(them)} charges into reach. Does ${me} spend the reaction to strike first?`,
      ...strike,
      rule: "CHARGE-9",
    },
    yield: {
      title: "Pushed",
      text: `${capital(them)} pushes. Does ${me} give way without a roll?`,
      yes: "Give way",
      no: "Resist",
      rule: "PUSH-2",
    },
    overwatch_move: {
      title: "Overwatch fires",
      text: `Pick the square that ${me} moves to.`,
      no: "Stay put",
      rule: "WATCH-3",
    },
    charge_target: {
      title: "Name the target",
      text: `Pick the enemy that ${me} charges on to.`,
      no: "Stop here",
      rule: "CHARGE-6",
    },
  };
  return questions[kind];
}

export function Prompt({ prompt }: { prompt: PromptView }) {
  const { title, text, yes, no, rule } = question(prompt);
  const body = creature(prompt.actor);
  const blow = turnAnswer.fresh.value && preview.value?.attacks[0];
  const answer = (accept: boolean) => (click?: MouseEvent) => {
    // The second half of a double click would answer the next prompt too.
    if (click && click.detail > 1) return;
    void commit({ command: { type: "answer", actor: prompt.actor, accept } });
  };
  useKeys(
    () => [
      ...(yes
        ? [{ key: "y", label: yes, group: "Actions", once: true, run: answer(true), order: 10 }]
        : []),
      { key: "n", label: no, group: "Actions", once: true, run: answer(false), order: 10 },
    ],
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
        <Button aria-keyshortcuts="n" onClick={answer(false)}>
          {no} <kbd aria-hidden>N</kbd>
        </Button>
        {yes && (
          <Button kind="primary" aria-keyshortcuts="y" onClick={answer(true)}>
            {yes} <kbd aria-hidden>Y</kbd>
          </Button>
        )}
      </div>
    </section>
  );
}
