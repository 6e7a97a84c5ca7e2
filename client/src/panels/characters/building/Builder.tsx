/** The guided form, for a new character or for one that exists. */
import { ArrowLeft, ArrowRight } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { portraitUrl } from "../../../board";
import type { BaseSheet, BuildPlan, ReadyCharacters } from "../../../connection";
import { Button } from "../../../ui/Button";
import { Problem, TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import type { Reason } from "../../../ui/faults";
import { Portrait } from "../../../ui/Portrait";
import { Segments } from "../../../ui/Segments";
import { capital } from "../../../ui/words";
import { portraitPicker } from "../../sheet/portraitPicker";
import { useAnswer } from "./answers";
import { type Build, buildIn, type Guide, isOpen, levelIn } from "./guide";
import { LevelField } from "./LevelField";
import { usePlanning } from "./planning";
import { Question } from "./Question";
import "./building.css";
import type { Draft } from "./saving";

function Preview({ guide, sheet, portrait }: { guide: Guide; sheet: BaseSheet; portrait: string }) {
  return (
    <section class="build-preview" aria-label="So far">
      <Portrait name="?" side="party" src={portraitUrl(portrait)} />
      <b>{guide.summary(sheet)}</b>
      <dl>
        {Object.entries(guide.figures(sheet)).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The GM has every picture, and uploads. A player picks among the heroes'. */
function Portraits(props: { all: string[]; value: string; onChange(value: string): void }) {
  const Picker = portraitPicker.value;
  if (Picker) return <Picker value={props.value} onChange={props.onChange} />;
  return (
    <fieldset class="row" aria-label="Portrait">
      {props.all.map((one) => (
        <Button
          key={one}
          kind="quiet"
          aria-label={one.replace("icon:", "").replaceAll("-", " ")}
          aria-pressed={one === props.value}
          onClick={() => props.onChange(one)}
        >
          <Portrait name="?" side="party" size="large" src={portraitUrl(one)} />
        </Button>
      ))}
    </fieldset>
  );
}

interface BuilderProps {
  guide: Guide;
  start: Draft;
  isNew?: boolean;
  /** Resolves to the reason why it was not saved, or to null. */
  onSave(draft: Draft, belongings: BuildPlan["belongings"]): Promise<Reason | null>;
  onClose(): void;
}

export function Builder({ guide, start, isNew, onSave, onClose }: BuilderProps) {
  const { plan, build, problem, change, answer, finish } = usePlanning(guide, start.build);
  const {
    origins: [first],
    ownSteps = {},
    Step,
    Credit,
  } = guide;
  const [step, setStep] = useState(first);
  const [name, setName] = useState(start.name);
  const [picked, setPortrait] = useState(start.portrait);
  const [ready] = useAnswer<ReadyCharacters>("characters/ready/", {});
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    page.current?.closest(".dialog-body")?.scrollTo(0, 0);
    if (step === "name") page.current?.querySelector("input")?.focus();
  }, [step]);
  if (!plan) return problem ? <Problem>{problem}</Problem> : <p class="soft">Loading…</p>;

  const heroes = ready?.characters.map((one) => one.sheet as unknown as Draft) ?? [];
  const usual = isNew && heroes.find((one) => one.build[first] === build[first])?.portrait;
  const portrait = picked || usual || "";
  const asked = (at: string) => plan.questions.filter((one) => one.step === at);
  const steps = [...guide.steps.filter((one) => one in ownSteps || asked(one).length), "name"];
  const [previous, next] = [-1, 1].map((by) => steps[steps.indexOf(step) + by]);
  async function save(): Promise<Reason | null> {
    if (!name.trim()) {
      setStep("name");
      return "Give your character a name.";
    }
    return finish((done) =>
      onSave(
        { name: name.trim(), portrait, build: buildIn(done.sheet as BaseSheet) as Build },
        done.belongings,
      ),
    );
  }
  const turning = (
    <>
      <Button icon={ArrowLeft} disabled={!previous} onClick={() => previous && setStep(previous)}>
        Back
      </Button>
      <Button icon={ArrowRight} disabled={!next} onClick={() => next && setStep(next)}>
        Next
      </Button>
    </>
  );
  return (
    <Form
      class="builder"
      verb={isNew ? "Create" : "Save"}
      buttons={turning}
      onSubmit={save}
      onClose={onClose}
    >
      <Preview guide={guide} sheet={plan.sheet as BaseSheet} portrait={portrait} />
      <Segments
        label="Step"
        value={step}
        options={steps.map(
          (one) => [one, capital(one) + (asked(one).some(isOpen) ? " (open)" : "")] as const,
        )}
        onChange={(to) => setStep(to)}
      />
      {problem && <Problem>{problem}</Problem>}
      <div ref={page} class="build-page stack">
        {step === first && (
          <div class="build-level">
            <LevelField
              guide={guide}
              value={levelIn(guide, build)}
              onChange={(level) => change({ [guide.level]: level, ...(isNew && guide.withLevel) })}
            />
            <p class="soft">Every step is filled in to suit the {first}. Change what you like.</p>
          </div>
        )}
        {Step && <Step {...{ step, plan, build, isNew, change }} />}
        {step === "name" && (
          <>
            <TextField label="Name" maxLength={80} value={name} onChange={setName} />
            <Portraits
              all={heroes.map((one) => one.portrait)}
              value={portrait}
              onChange={setPortrait}
            />
          </>
        )}
        {asked(step).map((question) => (
          <Question key={question.id} guide={guide} question={question} answer={answer} />
        ))}
      </div>
      {Credit && <Credit />}
    </Form>
  );
}
