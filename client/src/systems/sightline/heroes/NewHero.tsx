import { useState } from "preact/hooks";
import { NewCharacter } from "../../../panels/characters/building/NewCharacter";
import { BlankCharacter } from "../../../panels/characters/making";
import { Button } from "../../../ui/Button";
import { guide } from "./guide";

export function NewHero({ close }: { close(): void }) {
  const [byHand, setByHand] = useState(false);
  if (byHand) return <BlankCharacter close={close} />;
  return (
    <NewCharacter guide={guide} close={close}>
      <Button kind="quiet" onClick={() => setByHand(true)}>
        Blank sheet
      </Button>
    </NewCharacter>
  );
}
