/** Advancing, and the choices that a player makes between fights. Neither is an edit. */
import type { ComponentChildren } from "preact";
import type { BaseSheet, BuildPlan, BuildQuestion, CharacterView } from "../../../connection";
import { openDialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Field";
import { FormDialog } from "../../../ui/FormDialog";
import { type Build, buildIn, type Guide, levelIn } from "./guide";
import { usePlanning } from "./planning";
import { Question } from "./Question";
import { actAs } from "./saving";
import "./building.css";
import "./sheet.css";

type Figures = Record<string, string | number>;

/** The figures that change, above whatever else is new. */
export function Gains(props: { before: Figures; after: Figures; children?: ComponentChildren }) {
  const { before, after, children } = props;
  return (
    <section class="stack" aria-label="What is new">
      <dl class="figure-tiles">
        {Object.entries(after).map(
          ([name, value]) =>
            value !== before[name] && (
              <div key={name} class="figure-tile">
                <dt>{name}</dt>
                <dd>
                  <span class="soft">{before[name]} →</span> {value}
                </dd>
              </div>
            ),
        )}
      </dl>
      {children}
    </section>
  );
}

interface Props {
  guide: Guide;
  character: CharacterView;
  /** With this, the character gains a level. */
  rising?: {
    verb: string;
    gains(after: BaseSheet): ComponentChildren;
    /** Resolves to the reason why it was not done, or to null. */
    save(level: number, choices: Record<string, string[]>): Promise<string | null>;
  };
  close(): void;
}

export function Choosing({ guide, character, rising, close }: Props) {
  const { origins, ownSteps = {}, Credit } = guide;
  const { name, sheet } = character.creature;
  const stored = buildIn(sheet) as Build;
  const level = levelIn(guide, stored) + (rising ? 1 : 0);
  const { plan, problem, answer, finish } = usePlanning(
    guide,
    { ...stored, [guide.level]: level },
    [...origins, ...Object.values(ownSteps)].filter((id) => !(id in stored)),
  );
  const choicesIn = ({ questions }: BuildPlan) =>
    questions.filter(({ id }) => !origins.includes(id));
  const kept = ({ id }: BuildQuestion) => stored.choices?.[id] ?? [];
  const asked = (plan ? choicesIn(plan) : []).filter(
    (one) =>
      one.count > kept(one).length ||
      kept(one).some((name) => !one.chosen.includes(name)) ||
      (!rising && one.changeable),
  );
  function save(done: BuildPlan): Promise<string | null> {
    const choices = Object.fromEntries(choicesIn(done).map(({ id, chosen }) => [id, chosen]));
    return rising ? rising.save(level, choices) : actAs(character, { type: "choose", choices });
  }
  return (
    <FormDialog
      wide
      class="builder"
      title={rising ? `${name} reaches ${guide.level} ${level}` : `${name}’s choices`}
      verb={rising?.verb ?? "Save"}
      disabled={!plan}
      onSubmit={() => finish(save)}
      onClose={close}
    >
      {problem && <Problem>{problem}</Problem>}
      {plan && rising?.gains(plan.sheet as BaseSheet)}
      {plan && !asked.length && <p class="soft">There is nothing to choose.</p>}
      {asked.map((one) => (
        <Question key={one.id} guide={guide} question={one} kept={kept(one)} answer={answer} />
      ))}
      {Credit && <Credit />}
    </FormDialog>
  );
}

export const chooseAgain = (guide: Guide, character: CharacterView) =>
  openDialog((close) => <Choosing {...{ guide, character, close }} />);
