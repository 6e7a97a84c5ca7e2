/** Each ability with its save and its skills. A click rolls. */
import { Pencil } from "lucide-preact";
import type { CharacterView } from "../../../connection";
import { type Figure, isOverridden, openFigure } from "../../../panels/characters/building/Figure";
import { IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { signed } from "../../../ui/words";
import { skillsOf } from "../tables";
import { ABILITIES, ABILITY_NAMES, type Ability, modifierOf, scoreOf, skillName } from "../terms";
import { buildOf, sheetOf } from "./build";

interface Props {
  character: CharacterView;
  /** Each figure says where it comes from, and can be overridden. */
  explained: boolean;
  roll(ability: string, kind: "check" | "save"): void;
}

function Working({ character, figure }: { character: CharacterView; figure: Figure }) {
  return (
    <div class="figure-working">
      <small class="soft">{sheetOf(character).workings[figure.place]}</small>
      <IconButton
        icon={Pencil}
        label={`Override ${figure.name}`}
        onClick={() => openFigure(character, figure)}
      />
    </div>
  );
}

function AbilityBox({ character, explained, roll, ability }: Props & { ability: Ability }) {
  const sheet = sheetOf(character);
  const [name, modifier] = [ABILITY_NAMES[ability], modifierOf(sheet, ability)];
  const score = { name, place: `abilities.${ability}`, value: scoreOf(sheet, ability) };
  const byHand = (place: string) => isOverridden(buildOf(sheet), place) && "by-hand";
  function line(figure: Figure, words: string, run: () => void) {
    const working = sheet.workings[figure.place];
    const isTrained = working ? working.includes("Proficiency") : figure.value > modifier;
    const training = working?.includes("Expertise") ? "Expertise" : isTrained && "Proficient";
    return (
      <li key={figure.place}>
        <button
          type="button"
          class={classes("roll-line", byHand(figure.place))}
          aria-label={`${figure.name} ${signed(figure.value)}${training ? `, ${training}` : ""}`}
          title={working}
          onClick={run}
        >
          <i data-training={training || undefined} />
          <span>{words}</span> <b>{signed(figure.value)}</b>
        </button>
        {explained && <Working character={character} figure={figure} />}
      </li>
    );
  }
  const save = {
    name: `${name} save`,
    place: `saves.${ability}`,
    value: sheet.saves[ability] ?? modifier,
  };
  return (
    <section class="ability-box" aria-label={name}>
      <button
        type="button"
        class={classes("ability-score", byHand(score.place))}
        title={sheet.workings[score.place]}
        onClick={() => roll(name.toLowerCase(), "check")}
      >
        <span>{name}</span> <b>{signed(modifier)}</b> <small>{score.value}</small>
      </button>
      {explained && <Working character={character} figure={score} />}
      <ul class="list">
        {line(save, "Save", () => roll(name.toLowerCase(), "save"))}
        {skillsOf(ability).map((key) => {
          const skill = {
            name: skillName(key),
            place: `skills.${key}`,
            value: sheet.skills[key] ?? modifier,
          };
          return line(skill, skill.name, () => roll(key, "check"));
        })}
      </ul>
    </section>
  );
}

export function Abilities(props: Props) {
  return (
    <div class="ability-boxes">
      {ABILITIES.map((ability) => (
        <AbilityBox key={ability} {...props} ability={ability} />
      ))}
    </div>
  );
}
