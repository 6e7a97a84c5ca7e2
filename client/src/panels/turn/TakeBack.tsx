import { Undo2 } from "lucide-preact";
import { replayed, view } from "../../connection";
import { act } from "../../tools/act";
import { actor, nameOf, owns } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { addKey, keyName } from "../../ui/keys";
import { addPiece } from "../../ui/slots";

const KEY = "mod+z";

/** The player's creature whose last move can still be taken back, if any. */
function mover(): string | null {
  const id = view.value?.take_back;
  return id && owns(id) && !replayed.value ? id : null;
}

/** With nothing to take back it is sent all the same, so that the refusal says why. */
const takeBack = () => act({ type: "take_back", actor: mover() ?? actor.value ?? "" });

function TakeBack() {
  return (
    <Button
      small
      icon={Undo2}
      class="floating"
      title={`Take back ${nameOf(mover())}’s last move (${keyName(KEY)})`}
      onClick={takeBack}
    >
      Take back the move
    </Button>
  );
}

export function installTakeBack(): void {
  addPiece("notice", TakeBack, { when: () => mover() !== null && !view.value?.settings.paused });
  addKey({
    label: "Take back your last move",
    group: "Actions",
    key: KEY,
    once: true,
    run: takeBack,
    when: () => actor.value !== null,
  });
}
