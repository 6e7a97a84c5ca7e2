import { useState } from "preact/hooks";
import { presence } from "../../connection";
import { act } from "../../tools/act";
import { Button } from "../../ui/Button";
import { listed } from "../../ui/words";

const SIDES = [4, 6, 8, 10, 12, 20, 100];

/** `whisper` is the seats being whispered to, empty if they are not known yet, or null for none. */
export function DiceTray({ whisper }: { whisper: number[] | null }) {
  const [forGm, setForGm] = useState(false);
  const secret = forGm || whisper !== null;
  const to = forGm ? [] : (whisper ?? []);
  const players = (presence.value?.seats ?? [])
    .filter(({ seat, role }) => to.includes(seat) && role !== "gm")
    .map(({ name }) => name);
  return (
    <fieldset class="dice-tray" aria-label="Dice">
      {SIDES.map((sides) => (
        <Button
          key={sides}
          small
          onClick={() => act({ type: "roll", dice: `d${sides}`, secret, to })}
        >
          d{sides}
        </Button>
      ))}
      <Button small aria-pressed={forGm} onClick={() => setForGm(!forGm)}>
        For the GM alone
      </Button>
      <small class="soft" role="status">
        Seen by {secret ? listed(["you", ...players, "the GM"]) : "everyone"}
      </small>
    </fieldset>
  );
}
