/** The guided form, for a new character or for one that exists. */
import { ArrowLeft, ArrowRight } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { portraitUrl } from "../../../board";
import type { BuildPlan, FifthSheet, ReadyCharacters } from "../../../connection";
import { portraitPicker } from "../../../panels/sheet/portraitPicker";
import { Button } from "../../../ui/Button";
import { Problem, SelectField, TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import type { Reason } from "../../../ui/faults";
import { Portrait } from "../../../ui/Portrait";
import { Segments } from "../../../ui/Segments";
import { capital, signed } from "../../../ui/words";
import { Credit } from "../Credit";
import { ABILITIES, modifierOf } from "../terms";
import { useAnswer } from "./answers";
import { type Build, buildOf, isOpen, LEVELS, plannedSheet, summaryOf } from "./build";
import { GearStep } from "./GearStep";
import { usePlanning } from "./planning";
import { Question } from "./Question";
import { ScoresStep } from "./ScoresStep";
import type { Draft } from "./saving";

const STEPS = [
  "class",
  "species",
  "background",
  "scores",
  "skills",
  "feats",
  "gear",
  "spells",
  "name",
];
const ALWAYS = ["scores", "gear", "name"];

function Preview({ sheet, portrait }: { sheet: FifthSheet; portrait: string }) {
  const figures = [
    ["HP", sheet.max_health],
    ["AC", sheet.ac],
    ...ABILITIES.map((one) => [capital(one), signed(modifierOf(sheet, one))]),
  ];
  return (
    <section class="build-preview" aria-label="So far">
      <Portrait name="?" side="party" src={portraitUrl(portrait)} />
      <b>{summaryOf(sheet)}</b>
      <dl>
        {figures.map(([name, value]) => (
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
  start: Draft;
  isNew?: boolean;
  /** Resolves to the reason why it was not saved, or to null. */
  onSave(draft: Draft, belongings: BuildPlan["belongings"]): Promise<Reason | null>;
  onClose(): void;
}

export function Builder({ start, isNew, onSave, onClose }: BuilderProps) {
  const { plan, build, problem, change, answer, finish } = usePlanning(start.build);
  const [step, setStep] = useState("class");
  const [name, setName] = useState(start.name);
  const [picked, setPortrait] = useState(start.portrait);
  const [ready] = useAnswer<ReadyCharacters>("characters/ready/", {});
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    page.current?.closest(".dialog-body")?.scrollTo(0, 0);
    if (step === "name") page.current?.querySelector("input")?.focus();
  }, [step]);
  if (!plan) return problem ? <Problem>{problem}</Problem> : <p class="soft">Loading…</p>;

  const sheet = plannedSheet(plan);
  const whole = { ...(buildOf(sheet) as Build) };
  const heroes = ready?.characters.map((one) => one.sheet as unknown as Draft) ?? [];
  const usual = isNew && heroes.find((one) => one.build.class === build.class)?.portrait;
  const portrait = picked || usual || "";
  const asked = (at: string) => plan.questions.filter((one) => one.step === at);
  const steps = STEPS.filter((one) => ALWAYS.includes(one) || asked(one).length);
  const [previous, next] = [-1, 1].map((by) => steps[steps.indexOf(step) + by]);
  async function save(): Promise<Reason | null> {
    if (!name.trim()) {
      setStep("name");
      return "Give your character a name.";
    }
    return finish((done) =>
      onSave(
        { name: name.trim(), portrait, build: buildOf(plannedSheet(done)) as Build },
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
      <Preview sheet={sheet} portrait={portrait} />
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
        {step === "class" && (
          <div class="build-level">
            <SelectField
              label="Level"
              value={`${build.level ?? 1}`}
              options={LEVELS}
              onChange={(level) => change({ level: +level, ...(isNew && { experience: 0 }) })}
            />
            <p class="soft">Every step is filled in to suit the class. Change what you like.</p>
          </div>
        )}
        {step === "scores" && (
          <ScoresStep
            sheet={sheet}
            scores={build.abilities ?? whole.abilities ?? {}}
            onChange={(abilities) => change({ abilities })}
          />
        )}
        {step === "gear" && (
          <GearStep
            gear={build.gear ?? whole.gear ?? []}
            belongings={isNew ? plan.belongings : undefined}
            onChange={(gear) => change({ gear })}
          />
        )}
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
          <Question key={question.id} question={question} answer={answer} />
        ))}
      </div>
      <Credit />
    </Form>
  );
}
