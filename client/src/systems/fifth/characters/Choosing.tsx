/** Gaining a level, and the choices that a player makes between fights. Neither is an edit. */
import type { CharacterView, FifthSheet } from "../../../connection";
import { Choosing, Gains } from "../../../panels/characters/building/Choosing";
import { actAs } from "../../../panels/characters/building/saving";
import { openDialog } from "../../../ui/Dialog";
import { signed } from "../../../ui/words";
import { FeatureEntry } from "../FeatureEntry";
import { proficiencyOf } from "../terms";
import { type Build, buildOf, mayLevelUp, sheetOf } from "./build";
import { guide } from "./guide";

const figures = (sheet: FifthSheet) => ({
  "Hit Points": `${sheet.max_health}`,
  Proficiency: signed(proficiencyOf(sheet)),
  "Attacks in an action": `${sheet.attacks}`,
  "Spell slots": sheet.casting?.slots?.join(" / ") || "none",
});

function gains(before: FifthSheet, after: FifthSheet) {
  const had = new Set(before.features.map(({ name }) => name));
  const gained = after.features.filter(({ name, kind }) => kind === "class" && !had.has(name));
  return (
    <Gains before={figures(before)} after={figures(after)}>
      <div>
        {gained.map((one) => (
          <FeatureEntry key={one.name} feature={one} note={after.workings[`sources.${one.name}`]} />
        ))}
      </div>
    </Gains>
  );
}

export function levelUp(character: CharacterView): void {
  const before = sheetOf(character);
  const forced = !mayLevelUp(buildOf(before) as Build);
  openDialog((close) => (
    <Choosing
      {...{ guide, character, close }}
      rising={{
        verb: "Level up",
        gains: (after) => gains(before, after as FifthSheet),
        save: (level, choices) => actAs(character, { type: "level_up", level, choices }, forced),
      }}
    />
  ));
}
