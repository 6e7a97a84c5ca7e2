/** Gaining a level, and the choices that a player makes between fights. Neither is an edit. */
import type { BuildPlan, BuildQuestion, CharacterView, FifthSheet } from "../../../connection";
import { openDialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Field";
import { FormDialog } from "../../../ui/FormDialog";
import { signed } from "../../../ui/words";
import { Credit } from "../Credit";
import { FeatureEntry } from "../FeatureEntry";
import { proficiencyOf } from "../terms";
import { type Build, buildOf, mayLevelUp, ORIGINS, plannedSheet, sheetOf } from "./build";
import { usePlanning } from "./planning";
import { Question } from "./Question";
import { actAs } from "./saving";

function Gains({ before, after }: { before: FifthSheet; after: FifthSheet }) {
  const figures = (sheet: FifthSheet) => ({
    "Hit Points": `${sheet.max_health}`,
    Proficiency: signed(proficiencyOf(sheet)),
    "Attacks in an action": `${sheet.attacks}`,
    "Spell slots": sheet.casting?.slots?.join(" / ") || "none",
  });
  const old: Record<string, string> = figures(before);
  const had = new Set(before.features.map(({ name }) => name));
  const gained = after.features.filter(({ name, kind }) => kind === "class" && !had.has(name));
  return (
    <section class="stack" aria-label="What is new">
      <dl class="figure-tiles">
        {Object.entries(figures(after)).map(
          ([name, value]) =>
            value !== old[name] && (
              <div key={name} class="figure-tile">
                <dt>{name}</dt>
                <dd>
                  <span class="soft">{old[name]} →</span> {value}
                </dd>
              </div>
            ),
        )}
      </dl>
      <div>
        {gained.map((one) => (
          <FeatureEntry key={one.name} feature={one} note={after.workings[`sources.${one.name}`]} />
        ))}
      </div>
    </section>
  );
}

const choicesIn = ({ questions }: BuildPlan) => questions.filter(({ id }) => !ORIGINS.includes(id));

function Choosing(props: { character: CharacterView; rising: boolean; close(): void }) {
  const { character, rising, close } = props;
  const before = sheetOf(character);
  const stored = buildOf(before) as Build;
  const level = before.level + +rising;
  const unchosen = ORIGINS.filter((id) => !(id in stored));
  const { plan, problem, answer, finish } = usePlanning(
    { gear: [], abilities: {}, ...stored, level },
    unchosen,
  );
  const kept = ({ id }: BuildQuestion) => stored.choices?.[id] ?? [];
  const asked = (plan ? choicesIn(plan) : []).filter(
    (one) =>
      one.count > kept(one).length ||
      kept(one).some((name) => !one.chosen.includes(name)) ||
      (!rising && one.changeable),
  );
  function save(done: BuildPlan): Promise<string | null> {
    const choices = Object.fromEntries(choicesIn(done).map(({ id, chosen }) => [id, chosen]));
    if (!rising) return actAs(character, { type: "choose", choices });
    return actAs(character, { type: "level_up", level, choices }, !mayLevelUp(stored));
  }
  return (
    <FormDialog
      wide
      class="builder"
      title={rising ? `${before.name} reaches level ${level}` : `${before.name}’s choices`}
      verb={rising ? "Level up" : "Save"}
      disabled={!plan}
      onSubmit={() => finish(save)}
      onClose={close}
    >
      {problem && <Problem>{problem}</Problem>}
      {rising && plan && <Gains before={before} after={plannedSheet(plan)} />}
      {plan && !asked.length && <p class="soft">There is nothing to choose.</p>}
      {asked.map((one) => (
        <Question key={one.id} question={one} kept={kept(one)} answer={answer} />
      ))}
      <Credit />
    </FormDialog>
  );
}

export const levelUp = (character: CharacterView) =>
  openDialog((close) => <Choosing rising character={character} close={close} />);

export const chooseAgain = (character: CharacterView) =>
  openDialog((close) => <Choosing rising={false} character={character} close={close} />);
