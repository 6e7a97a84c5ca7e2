/** The pages of what a hero has chosen and found. */
import { Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { BuildSearch, CharacterView } from "../../../connection";
import { useAnswer } from "../../../panels/characters/building/answers";
import { chooseAgain } from "../../../panels/characters/building/Choosing";
import { mayRebuild } from "../../../panels/characters/building/SheetDialog";
import { orToast, saverOfBuild } from "../../../panels/characters/building/saving";
import { Gear } from "../../../panels/characters/Gear";
import { Money } from "../../../panels/characters/Money";
import { Button } from "../../../ui/Button";
import { type Build, buildOf, sheetOf } from "./build";
import { guide } from "./guide";

type Props = { character: CharacterView };

function Gifts(props: Props & { names: string[]; button?(name: string): ComponentChildren }) {
  const { workings } = sheetOf(props.character);
  return (
    <ul class="list gifts">
      {props.names.map((name) => (
        <li key={name}>
          <b>{name}</b>
          <span>{workings[`about.${name}`]}</span>
          {props.button?.(name)}
        </li>
      ))}
    </ul>
  );
}

export function Talents({ character }: Props) {
  const { calling, background, choices } = buildOf(character.creature) as Build;
  return (
    <>
      <h3>Talents</h3>
      <Gifts character={character} names={choices?.talents ?? []} />
      <h3>Calling and background</h3>
      <Gifts character={character} names={background ? [calling, background] : [calling]} />
    </>
  );
}

/** Loot of these names works on the sheet, so the list is also what a GM can put in a chest. */
function Treasures({ character }: Props) {
  const { finds = [] } = buildOf(character.creature) as Build;
  const [known] = useAnswer<BuildSearch>("characters/search/", { kind: "gear" });
  const setFinds = (finds: string[]) => orToast(saverOfBuild<Build>(character)(() => ({ finds })));
  const button = (verb: string, name: string, after: string[]) =>
    mayRebuild(character) && (
      <Button small aria-label={`${verb} ${name}`} onClick={() => setFinds(after)}>
        {verb}
      </Button>
    );
  const others = known?.found.filter(({ name }) => !finds.includes(name)) ?? [];
  return (
    <>
      <h3>Found</h3>
      {!finds.length && <p class="soft">Nothing yet. Loot that the rules know comes here.</p>}
      <Gifts
        character={character}
        names={finds}
        button={(name) =>
          button(
            "Remove",
            name,
            finds.filter((one) => one !== name),
          )
        }
      />
      {mayRebuild(character) && (
        <details>
          <summary>Loot that the rules know</summary>
          <ul class="list gifts">
            {others.map(({ name, hint }) => (
              <li key={name}>
                <b>{name}</b>
                <span>{hint}</span>
                {button("Add", name, [...finds, name])}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

export function Belongings({ character }: Props) {
  const { choices = {} } = buildOf(character.creature) as Build;
  const carried = ["weapon", "sidearm", "armour", "pack"].flatMap((slot) => choices[slot] ?? []);
  return (
    <div class="hero-columns">
      <section class="stack" aria-label="Equipment">
        <h3>Weapons, armour and pack</h3>
        <Gifts character={character} names={carried} />
        {character.approved && (
          <div>
            <Button small icon={Swords} onClick={() => chooseAgain(guide, character)}>
              Change weapons or armour
            </Button>
          </div>
        )}
        <Treasures character={character} />
      </section>
      <div class="stack">
        <Money character={character} />
        <Gear character={character} />
      </div>
    </div>
  );
}
