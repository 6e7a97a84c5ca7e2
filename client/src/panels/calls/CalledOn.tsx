import { Dices } from "lucide-preact";
import { replayed } from "../../connection";
import { act } from "../../tools/act";
import { creature, nameOf, owns } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { addKey } from "../../ui/keys";
import { addPiece } from "../../ui/slots";
import { Face } from "../creature/Face";
import { answerTo, calls, titleOf } from "./calls";
import "./calls.css";

const own = () => (replayed.value ? [] : calls.value.filter(({ actor }) => owns(actor)));

function rollFirst(): void {
  const [call] = own();
  if (call) void act(answerTo(call));
}

/** Asks a player for one roll at a time, over everything else. */
function CalledOn() {
  const [call, ...more] = own();
  const body = creature(call?.actor);
  if (!call || !body) return null;
  return (
    <section class="called-on floating" aria-label="The GM calls for a roll">
      <Face of={body} />
      <div role="alert">
        <h2>{titleOf(call)}</h2>
        <small class="soft">
          The GM calls on {nameOf(call.actor)}
          {more.length > 0 && `, with ${more.length} more to come`}
        </small>
      </div>
      <Button
        kind="primary"
        icon={Dices}
        aria-keyshortcuts="Shift+Y"
        // The second half of a double click would answer the next call too.
        onClick={(click) => click.detail > 1 || rollFirst()}
      >
        Roll
      </Button>
    </section>
  );
}

export function installCalls(): void {
  addPiece("notice", CalledOn, { order: -1 });
  addKey({
    group: "Actions",
    key: "shift+y",
    label: "Roll what the GM calls for",
    when: () => own().length > 0,
    run: rollFirst,
    once: true,
  });
}
