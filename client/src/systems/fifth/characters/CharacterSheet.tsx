/** A character's sheet, as a fifth-edition player knows it. */
import { useState } from "preact/hooks";
import type { CharacterView } from "../../../connection";
import { type PageProps, SheetDialog } from "../../../panels/characters/building/SheetDialog";
import { Gear } from "../../../panels/characters/Gear";
import { Money } from "../../../panels/characters/Money";
import { Conditions } from "../../../panels/creature/Conditions";
import { Effects } from "../../../panels/creature/Effects";
import { Toggle } from "../../../ui/Field";
import { Abilities } from "./Abilities";
import { Equipment } from "./Equipment";
import { Features, Spells } from "./Features";
import { Fighting } from "./Fighting";
import { guide } from "./guide";
import { Progress } from "./Progress";
import { Vitals } from "./Vitals";
import "./sheet.css";

function Page({ page, character, run }: PageProps) {
  const { id, creature, token } = character;
  const [explained, setExplained] = useState(false);
  return (
    <>
      {page === "sheet" && (
        <>
          <Vitals
            character={character}
            spend={() => token && run({ type: "hit_die", actor: token })}
          />
          <Conditions body={creature} />
          <Effects id={token ?? ""} body={{ ...creature, pools: [] }} />
          <div class="hero-columns">
            <Abilities
              character={character}
              explained={explained}
              roll={(ability, kind) =>
                run({ type: "roll_character", character: id, ability, kind })
              }
            />
            <div class="stack">
              <Fighting character={character} explained={explained} />
              <Toggle
                label="Show where every figure comes from"
                value={explained}
                onChange={setExplained}
              />
            </div>
          </div>
        </>
      )}
      {page === "spells" && <Spells character={character} />}
      {page === "features" && <Features character={character} />}
      {page === "gear" && (
        <div class="hero-columns">
          <Equipment character={character} run={run} />
          <div class="stack">
            <Money character={character} />
            <Gear character={character} />
          </div>
        </div>
      )}
    </>
  );
}

export const CharacterSheet = (props: { character: CharacterView; close(): void }) => (
  <SheetDialog
    {...{ ...props, guide, Page, Progress }}
    pages={["sheet", "spells", "features", "gear"]}
    derived={["features", "counters", "habits"]}
  />
);
