/** The top of the sheet: Hit Points, the large figures, Hit Dice and death saves. */

import { type CharacterView, mostHealth } from "../../../connection";
import { Tile } from "../../../panels/characters/building/Figure";
import { Pips } from "../../../panels/characters/building/Pips";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { signed } from "../../../ui/words";
import { castingOf, modifierOf, proficiencyOf } from "../terms";
import { sheetOf } from "./build";

export const HIT_DICE = "Hit Dice";

export function CastingTiles({ character }: { character: CharacterView }) {
  const casting = castingOf(sheetOf(character));
  if (!casting) return null;
  const { dc, bonus } = casting;
  return (
    <div class="figure-tiles">
      <Tile character={character} name="Spell save DC" place="casting.dc" value={dc} />
      <Tile
        character={character}
        name="Spell attack"
        place="casting.bonus"
        value={bonus}
        shown={signed(bonus)}
      />
    </div>
  );
}

export function Vitals({ character, spend }: { character: CharacterView; spend(): void }) {
  const sheet = sheetOf(character);
  const { health, conditions, pools = [], counts = {} } = character.creature;
  const { temp_health, drained = 0, saves_passed = 0, saves_failed = 0 } = counts;
  const initiative = sheet.initiative ?? modifierOf(sheet, "dex");
  const proficiency = proficiencyOf(sheet);
  const dice = pools.find(({ name }) => name === HIT_DICE);
  const tile = (name: string, place: string, value: number, shown?: string, note?: string) => (
    <Tile {...{ character, name, place, value, shown, note }} />
  );
  const healthNote = [temp_health && `+${temp_health} temporary`, drained && `maximum −${drained}`];
  return (
    <div class="figure-tiles">
      {tile(
        "Hit Points",
        "max_health",
        sheet.max_health,
        `${health} / ${mostHealth(character.creature)}`,
        healthNote.filter(Boolean).join(", "),
      )}
      {tile("Armour Class", "ac", sheet.ac)}
      {tile("Initiative", "initiative", initiative, signed(initiative))}
      {tile("Speed", "speed", sheet.speed, `${sheet.speed} ft`)}
      {tile("Proficiency", "proficiency", proficiency, signed(proficiency))}
      {dice && (
        <section class="figure-tile" aria-label={HIT_DICE}>
          <span>{HIT_DICE}</span>
          <b>
            {dice.left} / {sheet.hit_dice || dice.most}
          </b>
          {conditions.includes("resting") && character.token ? (
            <Button small kind="primary" onClick={spend}>
              Spend one
            </Button>
          ) : (
            <small>Spent after a Short Rest</small>
          )}
        </section>
      )}
      <section
        class={classes("figure-tile death-saves", conditions.includes("dying") && "dying")}
        aria-label="Death saves"
      >
        <span>Death saves</span>
        <small>
          Passed <Pips left={saves_passed} most={3} />
        </small>
        <small>
          Failed <Pips left={saves_failed} most={3} />
        </small>
      </section>
    </div>
  );
}
