/** A hero's dialog. One with no calling has the plain one, and can be given a calling. */
import { ChevronsUp, Hammer } from "lucide-preact";
import type { CharacterView } from "../../../connection";
import {
  type PageProps,
  rebuild,
  SheetDialog,
} from "../../../panels/characters/building/SheetDialog";
import { PlainCharacter } from "../../../panels/characters/CharacterDialog";
import { mayEdit } from "../../../panels/characters/editing";
import { isGm } from "../../../tools/play/actor";
import { Button } from "../../../ui/Button";
import { advance } from "./advancing";
import { type Build, buildOf, MOST_RANK, mayAdvance } from "./build";
import { Figures } from "./Figures";
import { Belongings, Talents } from "./Gifts";
import { guide } from "./guide";
import "./heroes.css";

/** The GM may advance a hero without an award. */
function Progress({ character }: { character: CharacterView }) {
  const build = buildOf(character.creature) as Build;
  const { rank = 1 } = build;
  if (rank >= MOST_RANK || !character.approved) return null;
  if (!isGm.value && !mayAdvance(build)) return <p class="soft">The GM awards the next rank.</p>;
  return (
    <div>
      <Button
        small
        kind={mayAdvance(build) ? "primary" : undefined}
        icon={ChevronsUp}
        onClick={() => advance(character)}
      >
        Advance to rank {rank + 1}
      </Button>
    </div>
  );
}

function Page(props: PageProps) {
  const Shown = { sheet: Figures, talents: Talents, gear: Belongings }[props.page];
  return Shown ? <Shown {...props} /> : null;
}

export function HeroSheet(props: { character: CharacterView; close(): void }) {
  const { character } = props;
  if (buildOf(character.creature)) {
    return (
      <SheetDialog
        {...{ ...props, guide, Page, Progress }}
        pages={["sheet", "talents", "gear"]}
        derived={[]}
      />
    );
  }
  return (
    <PlainCharacter {...props}>
      {mayEdit(character) && (
        <Button small icon={Hammer} onClick={() => rebuild(guide, character)}>
          Give a calling
        </Button>
      )}
    </PlainCharacter>
  );
}
