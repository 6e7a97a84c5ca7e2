/** The first page of a hero's sheet: each figure, with where it comes from. */
import { useState } from "preact/hooks";
import { type CharacterView, manifest } from "../../../connection";
import { phrasesOf } from "../../../forms/phrases";
import { isOverridden, Tile } from "../../../panels/characters/building/Figure";
import type { PageProps } from "../../../panels/characters/building/SheetDialog";
import { Conditions } from "../../../panels/creature/Conditions";
import { Effects } from "../../../panels/creature/Effects";
import { entries } from "../../../panels/sheet/summary";
import { classes } from "../../../ui/classes";
import { Toggle } from "../../../ui/Field";
import { capital, signed } from "../../../ui/words";
import { buildOf, sheetOf } from "./build";

function Vitals({ character }: { character: CharacterView }) {
  const { max_health, ac, cmd, speed, swim_speed, darkvision, torch } = sheetOf(character);
  const tile = (name: string, place: string, value: number, shown?: string) => (
    <Tile {...{ character, name, place, value, shown }} />
  );
  const feet = (name: string, place: string, value: number) =>
    tile(name, place, value, `${value} ft`);
  return (
    <div class="figure-tiles">
      {tile("Health", "max_health", max_health, `${character.creature.health} / ${max_health}`)}
      {tile("AC", "ac", ac)}
      {tile("CMD", "cmd", cmd)}
      {feet("Speed", "speed", speed)}
      {swim_speed > 0 && feet("Swimming", "swim_speed", swim_speed)}
      {darkvision > 0 && feet("Darkvision", "darkvision", darkvision)}
      {torch > 0 && feet("Light", "torch", torch)}
    </div>
  );
}

function Checks({ character, run }: PageProps) {
  const [explained, setExplained] = useState(false);
  const { modifiers, workings } = sheetOf(character);
  const { checks = [], saves = [] } = manifest.value ?? {};
  const [isSave, setSave] = useState(false);
  return (
    <section class="stack" aria-label="Checks">
      <h3>Checks</h3>
      <div class={explained ? "figure-tiles" : "hero-checks"}>
        {[...new Set([...checks, ...Object.keys(modifiers)])].map((ability) => {
          const [name, place] = [capital(ability), `modifiers.${ability}`];
          const value = modifiers[ability] ?? 0;
          if (explained)
            return (
              <Tile key={place} {...{ character, name, place, value }} shown={signed(value)} />
            );
          const kind = isSave && saves.includes(ability) ? "save" : "check";
          return (
            <button
              key={place}
              type="button"
              class={classes(
                "roll-line",
                isOverridden(buildOf(character.creature), place) && "by-hand",
              )}
              title={workings[place]}
              onClick={() =>
                run({ type: "roll_character", character: character.id, ability, kind })
              }
            >
              <span>{name}</span> <b>{signed(value)}</b>
            </button>
          );
        })}
      </div>
      <Toggle label="Roll as a saving throw" value={isSave} onChange={setSave} />
      <Toggle label="Show where each comes from" value={explained} onChange={setExplained} />
    </section>
  );
}

const LISTS = { weapons: "Weapons", powers: "Powers", knacks: "Traits" };

function Deeds({ character }: { character: CharacterView }) {
  const sheet = sheetOf(character);
  return (
    <div class="stack">
      {Object.entries(LISTS).map(([key, title]) => {
        const listed = entries(sheet).filter(({ list }) => list === key);
        if (!listed.length) return null;
        return (
          <section key={key} aria-label={title}>
            <h3>{title}</h3>
            <ul class="list gifts">
              {listed.map(({ schema, values }) => (
                <li key={`${values.name}`}>
                  <b>{capital(`${values.name}`)}</b>
                  <span>{`${values.text || phrasesOf(schema, values, "name").join(", ")}`}</span>
                  <small class="soft">{sheet.workings[`${key}.${values.name}`]}</small>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

export function Figures(props: PageProps) {
  const { character } = props;
  return (
    <>
      <Vitals character={character} />
      <Conditions body={character.creature} />
      <div class="hero-columns">
        <Deeds character={character} />
        <div class="stack">
          <Effects id={character.token ?? ""} body={character.creature} />
          <Checks {...props} />
        </div>
      </div>
    </>
  );
}
