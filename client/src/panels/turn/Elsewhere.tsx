import { DoorOpen } from "lucide-preact";
import { view } from "../../connection";
import { act } from "../../tools/act";
import { Button } from "../../ui/Button";
import { listed } from "../../ui/words";

const AWAITED = { turn: "your turn", prompt: "your decision" };

/** For a player of a split party: a way to each other scene that is open to them. */
export function Elsewhere() {
  return (
    <>
      {view.value?.elsewhere?.map(({ target, names, awaited }) => (
        <div key={target} class="floating row">
          <Button
            small
            icon={DoorOpen}
            kind={awaited ? "primary" : undefined}
            onClick={() => act({ type: "turn_to", target })}
          >
            {names.length ? `Go to ${listed(names)}` : "Go back to the others"}
            {awaited && `: ${AWAITED[awaited]}`}
          </Button>
        </div>
      ))}
    </>
  );
}
