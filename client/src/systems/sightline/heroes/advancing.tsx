/** The GM awards a rank, and a player takes it. */
import { useState } from "preact/hooks";
import type { CharacterView, CreatureView, Sheet } from "../../../connection";
import { Among } from "../../../panels/characters/building/Among";
import { Choosing, Gains } from "../../../panels/characters/building/Choosing";
import { actAs } from "../../../panels/characters/building/saving";
import { change, reasonFor } from "../../../panels/characters/sending";
import { openDialog } from "../../../ui/Dialog";
import { FormDialog } from "../../../ui/FormDialog";
import { capital, signed } from "../../../ui/words";
import { type Build, buildOf, mayAdvance, sheetOf } from "./build";
import { guide } from "./guide";
import { party } from "./party";

function figures(sheet: Sheet) {
  const weapons = sheet.weapons
    .filter(({ kind }) => kind !== "splash")
    .map(({ name, bonus = 0, damage }) => [capital(name), `${signed(bonus)}, ${damage}`]);
  return { ...guide.figures(sheet), ...Object.fromEntries(weapons) };
}

type Rise = { type: "advance"; rank: number; choices: Record<string, string[]> };

export function advance(character: CharacterView): void {
  const forced = !mayAdvance(buildOf(character.creature) as Build);
  offerRank(character, (rise) => actAs(character, rise, forced));
}

/** A hero that nobody plays is only a token, and the dialog reads nothing else of a character. */
export const advanceToken = (actor: string, creature: CreatureView) =>
  offerRank({ creature } as CharacterView, (rise) => change({ ...rise, actor }).then(reasonFor));

function offerRank(character: CharacterView, save: (rise: Rise) => Promise<string | null>): void {
  const before = figures(sheetOf(character));
  openDialog((close) => (
    <Choosing
      {...{ guide, character, close }}
      rising={{
        verb: "Advance",
        gains: (after) => <Gains before={before} after={figures(after as Sheet)} />,
        save: (rank, choices) => save({ type: "advance", rank, choices }),
      }}
    />
  ));
}

function Award({ close }: { close(): void }) {
  const [among, setAmong] = useState(party().map(([id]) => id));
  // With nobody named, the rules pass over those who have no calling.
  const named = among.length < party().length ? among : [];
  return (
    <FormDialog
      title="Award a rank"
      verb="Award"
      disabled={!among.length}
      onSubmit={() => change({ type: "award_rank", among: named }).then(reasonFor)}
      onClose={close}
    >
      <p class="soft">Each player then chooses a talent. About one rank an evening suits.</p>
      <Among all={party()} value={among} onChange={setAmong} />
    </FormDialog>
  );
}

export const awardRank = () => openDialog((close) => <Award close={close} />);
