/** What the guided form needs to know of this system. */
import type { BuildSearch, FifthSheet } from "../../../connection";
import { useAnswer } from "../../../panels/characters/building/answers";
import type { Guide, StepProps } from "../../../panels/characters/building/guide";
import { RulesText } from "../../../ui/RulesText";
import { capital, signed } from "../../../ui/words";
import { Credit } from "../Credit";
import { JudgedMark } from "../FeatureEntry";
import { TABLES } from "../tables";
import { ABILITIES, modifierOf } from "../terms";
import { type Build, buildOf, plannedSheet, summaryOf } from "./build";
import { GearStep } from "./GearStep";
import { ScoresStep } from "./ScoresStep";

/** A spell's text is not among the options, so it is fetched when it is opened. */
function SpellText({ name }: { name: string }) {
  const [answer, problem] = useAnswer<BuildSearch>("characters/search/", {
    kind: "spells",
    q: name,
  });
  const spell = answer?.found[0];
  return (
    <>
      <JudgedMark judged={spell?.judged} />
      <RulesText text={problem ?? spell?.text ?? "Loading…"} />
    </>
  );
}

function Step({ step, plan, isNew, change, ...props }: StepProps) {
  const sheet = plannedSheet(plan);
  const [build, whole] = [props.build, buildOf(sheet)] as [Build, Build];
  return (
    <>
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
    </>
  );
}

export const guide: Guide = {
  origins: ["class", "species", "background"],
  usual: "Fighter",
  level: "level",
  mostLevel: TABLES.experience.length,
  withLevel: { experience: 0 },
  steps: ["class", "species", "background", "scores", "skills", "feats", "gear", "spells"],
  ownSteps: { scores: "abilities", gear: "gear" },
  Step,
  summary: (sheet) => summaryOf(sheet as FifthSheet),
  figures: (sheet: FifthSheet) => ({
    HP: sheet.max_health,
    AC: sheet.ac,
    ...Object.fromEntries(ABILITIES.map((one) => [capital(one), signed(modifierOf(sheet, one))])),
  }),
  optionText: ({ step }, { name, group = "" }) =>
    step === "spells" && /^(Cantrips|Level \d)/.test(group) && <SpellText name={name} />,
  Credit,
};
