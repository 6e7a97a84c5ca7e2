/** Above the bar while a feature is in hand: its slot, choice, amount and targets, and its text. */
import { BookOpen, Check } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ActionOffer, AnyCommand } from "../../../connection";
import { Notes } from "../../../panels/actions/Notes";
import { actor, creature } from "../../../tools/play/actor";
import { commit } from "../../../tools/play/plan";
import { armedOffer } from "../../../tools/play/preview";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/Field";
import { useKeys } from "../../../ui/keys";
import { Segments } from "../../../ui/Segments";
import { JudgedMark } from "../FeatureEntry";
import { FeatureText } from "./FeatureText";
import { featureOf, slotsOf, spendsSlot } from "./features";
import * as picks from "./picks";

const MOST_SEGMENTS = 4;
const RITUAL = -1;
const { pick, picked } = picks;

function Slot({ offer }: { offer: ActionOffer }) {
  const { levels = [], ritual } = offer.picks ?? {};
  const body = creature(actor.value);
  const slots = body ? slotsOf(body).filter(({ level }) => levels.includes(level)) : [];
  const options = slots.map(({ level, left }): [number, string] => [
    level,
    level === levels[0] && !spendsSlot(offer) ? "No slot" : `Level ${level} ×${left}`,
  ]);
  if (ritual) options.push([RITUAL, "Ritual"]);
  if (!options.length) return null;
  return (
    <Segments
      label="Spell slot"
      value={picked.value.ritual ? RITUAL : picks.levelOf(offer)}
      options={options}
      onChange={(level) =>
        pick({ ritual: level === RITUAL, level: Math.max(level, levels[0] ?? 0) })
      }
    />
  );
}

function Choice({ choices }: { choices: readonly string[] }) {
  const props = {
    value: picked.value.choice ?? choices[0] ?? "",
    options: choices.map((choice) => [choice, choice] as const),
    onChange: (choice: string) => pick({ choice }),
  };
  if (choices.length > MOST_SEGMENTS) return <Select name="Choice" {...props} />;
  return choices.length ? <Segments label="Choice" {...props} /> : null;
}

function Amount({ most }: { most: number }) {
  const amounts = Array.from({ length: most }, (_, index) => String(index + 1));
  return (
    <Select
      name="How much to spend"
      value={String(picked.value.amount ?? 1)}
      options={amounts.map((amount) => [amount, `Spend ${amount} of ${most}`])}
      onChange={(amount) => pick({ amount: Number(amount) })}
    />
  );
}

/** Takes a feature that needs no aim, or one whose targets so far are enough. */
function Finish({ offer }: { offer: ActionOffer }) {
  const targets = picks.targetsSoFar(offer);
  const verb = offer.command.type === "cast" ? "Cast" : "Use";
  const run = () => {
    const command = { ...picks.commandOf(offer), targets: picks.targetsSoFar(offer) };
    void commit({ command: command as AnyCommand });
  };
  const takeBack = () => pick({ targets: picked.peek().targets.slice(0, -1) });
  const common = { group: "Actions", order: 5, keyOnly: true };
  useKeys(
    () => [
      { ...common, key: "y", label: `${verb} it now`, run, once: true },
      { ...common, key: "enter", label: `${verb} it now`, run, when: () => offer.aim === "none" },
      { ...common, key: "escape", label: "Cancel", run: takeBack, when: () => targets.length > 0 },
    ],
    [offer, targets.length],
  );
  return (
    <Button small kind="primary" icon={Check} aria-keyshortcuts="y" onClick={run}>
      {targets.length ? `${verb} on ${picks.tally(targets)}` : `${verb} it`}{" "}
      <kbd aria-hidden>Y</kbd>
    </Button>
  );
}

function useSlotKeys(offer: ActionOffer): void {
  const levels = offer.picks?.levels ?? [];
  useKeys(
    () =>
      (levels.length > 1 ? levels : []).map((level) => ({
        key: String(level),
        label: `Cast it at level ${level}`,
        group: "Actions",
        order: 5,
        run: () => pick({ level, ritual: false }),
      })),
    [offer],
  );
}

function InHand({ offer }: { offer: ActionOffer }) {
  const { choices = [], amount, judged = "full", repeats } = offer.picks ?? {};
  const [reading, setReading] = useState(judged === "not");
  const [feature, most] = [featureOf(offer), picks.mostTargets(offer)];
  const { targets, knock_out = false } = picked.value;
  const mayKnockOut = offer.command.type !== "cast" && feature?.attack?.kind !== "ranged";
  useSlotKeys(offer);
  return (
    <>
      {reading && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <section class="in-hand-text" aria-label={`The text of ${offer.label}`} tabIndex={0}>
          <FeatureText feature={feature} />
        </section>
      )}
      <Notes notes={picks.concentrationNotes(offer)} />
      <JudgedMark judged={judged} />
      <Slot offer={offer} />
      <Choice choices={choices} />
      {!!amount && <Amount most={amount} />}
      {feature?.attack && mayKnockOut && (
        <Button small aria-pressed={knock_out} onClick={() => pick({ knock_out: !knock_out })}>
          Knock out
        </Button>
      )}
      {feature?.text && (
        <Button small icon={BookOpen} aria-expanded={reading} onClick={() => setReading(!reading)}>
          Text
        </Button>
      )}
      {offer.aim === "creature" && most > 1 && (
        <span class="note" role="status">
          {targets.length} of {repeats ? most : `up to ${most}`} picked
        </span>
      )}
      {(offer.aim === "none" || targets.length > 0) && <Finish offer={offer} />}
    </>
  );
}

export function FeatureChoices() {
  const offer = armedOffer.value;
  return offer ? <InHand key={offer.button.id} offer={offer} /> : null;
}
