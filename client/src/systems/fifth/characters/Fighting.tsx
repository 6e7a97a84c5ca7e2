/** Beside the abilities: attacks, what is left to spend, senses and defences. */
import type { CharacterView, Feature, FifthSheet } from "../../../connection";
import { Pips } from "../../../panels/characters/building/Pips";
import { capital, signed } from "../../../ui/words";
import { castingOf, passivePerception } from "../terms";
import { sheetOf } from "./build";
import { HIT_DICE } from "./Vitals";

const SENSES = ["darkvision", "blindsight", "tremorsense", "truesight"] as const;
const SPEEDS = ["fly_speed", "swim_speed", "climb_speed", "burrow_speed"] as const;

const damageOf = ({ outcomes = [] }: Feature) =>
  outcomes
    .flatMap((one) =>
      one.do === "damage" && !one.needs?.length ? `${one.dice} ${one.type ?? ""}` : [],
    )
    .join(" + ");

function factsOf(sheet: FifthSheet): string[] {
  return [
    `Passive Perception ${passivePerception(sheet)}`,
    ...[...SENSES, ...SPEEDS].flatMap((key) =>
      sheet[key] ? `${capital(key)} ${sheet[key]} ft` : [],
    ),
    ...Object.entries(sheet.resistances).map(([type, how]) => `${capital(how)} to ${type}`),
    ...sheet.immunities.map((name) => `Cannot be ${capital(name)}`),
  ];
}

export function Fighting({
  character,
  explained,
}: {
  character: CharacterView;
  explained: boolean;
}) {
  const sheet = sheetOf(character);
  const attacks = sheet.features.filter(({ attack, spell }) => attack && !spell);
  const pools = (character.creature.pools ?? []).filter(({ name }) => name !== HIT_DICE);
  return (
    <>
      <h3>Attacks{sheet.attacks > 1 && `, ${sheet.attacks} in an action`}</h3>
      <table class="hero-attacks">
        <thead>
          <tr>
            <th scope="col">Weapon</th>
            <th scope="col">To hit</th>
            <th scope="col">Damage</th>
          </tr>
        </thead>
        <tbody>
          {attacks.map((one) => {
            const working = sheet.workings[`features.${one.name}`];
            return (
              <tr key={one.name} title={working}>
                <th scope="row">
                  {one.name}
                  {one.attack?.mastery && (
                    <small class="soft">Mastery: {capital(one.attack.mastery)}</small>
                  )}
                  {explained && <small class="soft">{working}</small>}
                </th>
                <td>{signed(one.attack?.bonus ?? castingOf(sheet)?.bonus ?? 0)}</td>
                <td>{damageOf(one)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {pools.length > 0 && <h3>Slots and uses</h3>}
      <ul class="list hero-pools" aria-label="Uses left">
        {pools.map((pool) => (
          <li key={pool.name}>
            <span>
              {pool.name} {pool.refill === "short_rest" && <small class="soft">any rest</small>}
            </span>
            <Pips {...pool} />
          </li>
        ))}
      </ul>
      <h3>Senses and defences</h3>
      <p class="rules-text">{factsOf(sheet).join(" · ")}</p>
    </>
  );
}
