import { Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { FifthSheet } from "../../../connection";
import { IconButton } from "../../../ui/Button";
import { NumberField, SelectField } from "../../../ui/Field";
import { Segments } from "../../../ui/Segments";
import { signed } from "../../../ui/words";
import { ABILITIES, ABILITY_NAMES, type Ability, modifierOf, scoreOf } from "../terms";
import type { Scores } from "./build";
import { isStandard, POINTS, pointsLeft, STANDARD_ARRAY, swapped } from "./scores";

const METHODS = [
  ["array", "Standard array"],
  ["points", "Point buy"],
  ["typed", "Type them"],
] as const;
type Method = (typeof METHODS)[number][0];

interface Props {
  scores: Scores;
  sheet: FifthSheet;
  /** With none, they go back to the standard array, as suits the class. */
  onChange(scores?: Scores): void;
}

function Score({
  ability,
  method,
  scores,
  onChange,
}: Props & { ability: Ability; method: Method }) {
  const [name, score] = [ABILITY_NAMES[ability], scores[ability] ?? 10];
  const having = (value: number) => ({ ...scores, [ability]: value });
  if (method === "array") {
    return (
      <SelectField
        label={name}
        value={`${score}`}
        options={STANDARD_ARRAY.map((one) => [`${one}`, `${one}`] as const)}
        onChange={(next) => onChange(swapped(scores, ability, +next))}
      />
    );
  }
  if (method === "typed") {
    const set = (typed: number | null) =>
      typed && Number.isInteger(typed) && typed >= 1 && typed <= 30 && onChange(having(typed));
    return <NumberField label={name} required min={1} max={30} value={score} onChange={set} />;
  }
  const step = (by: number, word: string) => (
    <IconButton
      icon={by < 0 ? Minus : Plus}
      label={`${word} ${name}`}
      disabled={pointsLeft(having(score + by)) < 0}
      onClick={() => onChange(having(score + by))}
    />
  );
  return (
    <div>
      <small class="soft">{name}</small>
      <div class="stepper">
        {step(-1, "Lower")} <b>{score}</b> {step(1, "Raise")}
      </div>
    </div>
  );
}

export function ScoresStep(props: Props) {
  const { scores, sheet, onChange } = props;
  const fits = { array: isStandard(scores), points: pointsLeft(scores) >= 0, typed: true };
  const [method, setMethod] = useState<Method>(METHODS.find(([one]) => fits[one])?.[0] ?? "typed");
  const hints = {
    array: "Pick a score, and it swaps with the ability that had it.",
    points: `${Math.max(pointsLeft(scores), 0)} of ${POINTS} points left. Lower one score to raise another.`,
    typed: "For scores that you have rolled, or already have. Type them before any increase.",
  };
  function choose(next: Method): void {
    if (!fits[next]) onChange();
    setMethod(next);
  }
  return (
    <section class="stack" aria-label="Ability scores">
      <Segments label="Method" value={method} options={METHODS} onChange={choose} />
      <small class="soft" role="status">
        {hints[method]}
      </small>
      <div class="build-scores">
        {ABILITIES.map((ability) => (
          <div key={ability} class="build-option score">
            <Score {...props} ability={ability} method={method} />
            <small>
              In all <b>{scoreOf(sheet, ability)}</b> ({signed(modifierOf(sheet, ability))})
            </small>
          </div>
        ))}
      </div>
    </section>
  );
}
