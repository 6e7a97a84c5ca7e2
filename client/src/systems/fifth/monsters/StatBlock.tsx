import type { ComponentChildren } from "preact";
import type { Feature, FifthSheet } from "../../../connection";
import { phrasesOf } from "../../../forms/phrases";
import { entries } from "../../../panels/sheet/summary";
import { capital, counted, signed } from "../../../ui/words";
import type { FactsProps } from "../..";
import { Credit } from "../Credit";
import { FeatureEntry, JudgedMark } from "../FeatureEntry";
import { ABILITIES, ABILITY_NAMES, modifierOf, scoreOf, skillName } from "../terms";
import { detailsOf, kindOf, limitOf, sectionsOf, speedOf } from "./lines";
import "../../../panels/creature/statblock.css";

/** The server's words for a trait that needs no judging. */
const NO_BEARING = "It has no bearing on a fight.";

type Roll = FactsProps["roll"];

function Line({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <p>
      <b>{label}</b> {children}
    </p>
  );
}

function Bonus({ of, value, roll }: { of: string; value: number; roll: Roll }) {
  if (!roll) return <>{signed(value)}</>;
  return (
    <button type="button" aria-label={`${skillName(of)} ${signed(value)}`} onClick={() => roll(of)}>
      {signed(value)}
    </button>
  );
}

function Scores({ sheet, roll }: { sheet: FifthSheet; roll: Roll }) {
  const saves = sheet.saves as Record<string, number>;
  return (
    <table aria-label="Abilities">
      <thead>
        <tr>
          <td />
          {ABILITIES.map((key) => (
            <th key={key} scope="col">
              {capital(key)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">Score</th>
          {ABILITIES.map((key) => (
            <td key={key}>{scoreOf(sheet, key)}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">Mod</th>
          {ABILITIES.map((key) => (
            <td key={key}>
              <Bonus
                of={ABILITY_NAMES[key].toLowerCase()}
                value={modifierOf(sheet, key)}
                roll={roll}
              />
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">Save</th>
          {ABILITIES.map((key) => (
            <td key={key}>{signed(saves[key] ?? modifierOf(sheet, key))}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

/** A feature that was made in the form may have no text, so its fields are put into words. */
function textOf(feature: Feature): string {
  if (feature.text || feature.judged === "not") return feature.text ?? "";
  const [listed] = entries({ features: [feature] } as FifthSheet);
  return listed ? capital(phrasesOf(listed.schema, listed.values, "name").join(", ")) : "";
}

function Paragraph({ feature }: { feature: Feature }) {
  const { name, judged, left_to_gm: left } = feature;
  const limit = limitOf(feature);
  if (feature.kind === "spell") return <FeatureEntry feature={feature} note={limit} />;
  // An action that casts a spell has the spell's own text after a blank line.
  const [text, ...spell] = textOf(feature).split("\n\n");
  return (
    <div class="stat-block-entry">
      <p>
        <b>
          {name}
          {limit && ` (${limit})`}.
        </b>{" "}
        {feature.spell ? text : textOf(feature)}{" "}
        {left !== NO_BEARING && <JudgedMark judged={judged} />}
      </p>
      {feature.spell && spell.length > 0 && (
        <details>
          <summary>The spell</summary>
          <p class="rules-text">{spell.join("\n\n")}</p>
        </details>
      )}
      {left && left !== NO_BEARING && <p class="stat-block-left">Left to the GM: {left}</p>}
    </div>
  );
}

/** Without its name, which whatever holds it has as a title. */
export function StatBlock({ sheet: given, roll }: FactsProps) {
  const sheet = given as FifthSheet;
  const skills = Object.entries(sheet.skills);
  return (
    <section class="stat-block" aria-label={`Stat block of ${sheet.name}`}>
      <p class="stat-block-kind">{kindOf(sheet)}</p>
      <div class="stat-block-head">
        <Line label="AC">{sheet.ac}</Line>
        <Line label="Initiative">{signed(sheet.initiative ?? modifierOf(sheet, "dex"))}</Line>
      </div>
      <Line label="HP">
        {sheet.max_health}
        {sheet.hit_dice && ` (${sheet.hit_dice})`}
      </Line>
      <Line label="Speed">{speedOf(sheet)}</Line>
      <Scores sheet={sheet} roll={roll} />
      {skills.length > 0 && (
        <Line label="Skills">
          {skills.map(([key, value], index) => (
            <span key={key}>
              {index > 0 && ", "}
              {skillName(key)} <Bonus of={key} value={value} roll={roll} />
            </span>
          ))}
        </Line>
      )}
      {detailsOf(sheet).map(([label, text]) => (
        <Line key={label} label={label}>
          {text}
        </Line>
      ))}
      {sectionsOf(sheet).map(({ title, features }) => (
        <div key={title}>
          <h3>{title}</h3>
          {title === "Legendary Actions" && (
            <p class="stat-block-kind">{counted(sheet.legendary, "use")} in each round</p>
          )}
          {features.map((feature) => (
            <Paragraph key={feature.name} feature={feature} />
          ))}
        </div>
      ))}
      <Credit />
    </section>
  );
}
