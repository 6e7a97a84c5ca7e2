import { Dices, X } from "lucide-preact";
import { answerTo, type Call, calls, titleOf } from "../../panels/calls/calls";
import { nameOf, playerOf } from "../../tools/play/actor";
import { Button, IconButton } from "../../ui/Button";
import { order } from "../orders";
import { inCharge } from "../table";

function Awaited({ title, waiting }: { title: string; waiting: Call[] }) {
  const withdrawals = waiting.map(({ actor, ...call }) => ({
    type: "gm_end_calls" as const,
    targets: [actor] as [string],
    ...call,
  }));
  return (
    <section class="banner gm-banner floating" aria-label={`Waiting for the ${title}`}>
      <span>{title}: waiting for</span>
      {waiting.map((call) => (
        <Button
          key={call.actor}
          small
          icon={Dices}
          aria-label={`Roll for ${nameOf(call.actor)}`}
          title={`Roll for ${playerOf(call.actor) ?? "its player"}`}
          onClick={(click) => click.detail > 1 || order(answerTo(call))}
        >
          {nameOf(call.actor)}
        </Button>
      ))}
      {waiting.length > 1 && (
        <Button small onClick={() => order(...waiting.map(answerTo))}>
          Roll for all
        </Button>
      )}
      <IconButton icon={X} label="Withdraw the call" onClick={() => order(...withdrawals)} />
    </section>
  );
}

/** Who has yet to roll what the GM has called for. */
export function AwaitedRolls() {
  const all = inCharge.value ? calls.value : [];
  return (
    <>
      {[...new Set(all.map(titleOf))].map((title) => (
        <Awaited key={title} title={title} waiting={all.filter((one) => titleOf(one) === title)} />
      ))}
    </>
  );
}
