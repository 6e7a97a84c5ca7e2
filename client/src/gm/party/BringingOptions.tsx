import { cellWord, FEET, inUnits } from "../../board";
import { Select, Toggle } from "../../ui/Field";
import { bound } from "../controls/bound";
import { Hint } from "../controls/Hint";
import { coverTheRest, isBare, offered, origin, pickUpParty, REVEALED } from "./bringing";
import { origins } from "./heroes";

function change(index: number, part: { comes?: boolean; typed?: string }): void {
  offered.value = offered.value.map((hero, at) => (at === index ? { ...hero, ...part } : hero));
}

function whatToDo(): string {
  if (!offered.value.some(({ comes }) => comes)) return "Tick at least one hero.";
  const pick = `Pick the ${cellWord.value} where they arrive`;
  return origin.value
    ? `${pick}, just as they are. A fight that they leave waits for them.`
    : `${pick}. A player with no hero then chooses one.`;
}

export function BringingOptions() {
  return (
    <>
      <Hint>{whatToDo()}</Hint>
      {origin.value && origins.value.length > 1 && (
        <Select
          name="From"
          value={origin.value}
          options={origins.value.map(({ id, name }) => [id, `From ${name}`])}
          onChange={pickUpParty}
        />
      )}
      {isBare.value && (
        <Toggle
          label="Fog beyond them"
          hint={`This map has no walls. Players see ${inUnits(REVEALED * FEET)} round the party, and you reveal more with Fog.`}
          {...bound(coverTheRest)}
        />
      )}
      <div class="gm-heroes">
        {offered.value.map(({ name, about, isStandIn, comes = false, typed = "" }, index) =>
          isStandIn ? (
            <div key={`${index} ${name}`} class="gm-line">
              <input
                type="checkbox"
                aria-label={name}
                checked={comes}
                onChange={(event) => change(index, { comes: event.currentTarget.checked })}
              />
              <input
                aria-label={`Name of ${name}`}
                placeholder={name}
                maxLength={80}
                value={typed}
                onInput={(event) =>
                  change(index, { typed: event.currentTarget.value, comes: true })
                }
              />
            </div>
          ) : (
            <Toggle
              key={`${index} ${name}`}
              label={name}
              hint={about}
              value={comes}
              onChange={(on) => change(index, { comes: on })}
            />
          ),
        )}
      </div>
    </>
  );
}
