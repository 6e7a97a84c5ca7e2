import type { Attributes } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ActionOffer, type Overwatch, view } from "../../connection";
import { actor, nameOf } from "../../tools/play/actor";
import { arm } from "../../tools/play/choices";
import { doors } from "../../tools/play/doors";
import { isMarking, reword, trigger, wording } from "../../tools/play/overwatch";
import { commit } from "../../tools/play/plan";
import { armedOffer } from "../../tools/play/preview";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { RuleLink } from "../../ui/RuleLink";
import { counted } from "../../ui/words";
import { whereabouts } from "../twin/whereabouts";
import { buttons } from "./buttons";
import "./watch.css";

const TRIGGERS = [
  ["moves_within", "comes within"],
  ["moves_away", "moves beyond"],
  ["enters_area", "enters the marked squares"],
  ["moves_in_sight", "moves in sight"],
  ["attacks", "attacks"],
  ["charges", "charges"],
  ["uses_power", "uses a power"],
  ["opens_door", "opens a door"],
  ["called", "does what I describe:"],
] as const;
const VICTIMS = [
  ["anyone", "anyone"],
  ["me", "me"],
  ["ally", "an ally"],
] as const;
const VERBS: Record<string, string> = {
  attack: "attack with",
  power: "use",
  use: "use",
  cast: "cast",
};

const labelOf = (options: readonly (readonly [string, string])[], chosen: string) =>
  options.find(([value]) => value === chosen)?.[1];

interface Response {
  words: string;
  command: object;
  aimed: boolean;
}

function responsesTo(offer: ActionOffer): Response[] {
  const { actor: _, ...command } = offer.command;
  if (offer.aim === "door") {
    return doors.value
      .filter(({ id }) => offer.targets?.includes(id))
      .map((door) => ({
        words: `${door.state === "open" ? "close" : "open"} the door ${whereabouts(door)}`,
        command: { ...command, door: door.id, open: door.state !== "open" },
        aimed: false,
      }));
  }
  const verb = VERBS[offer.command.type];
  const words = verb ? `${verb} ${offer.label}` : offer.label.toLowerCase();
  return [{ words, command, aimed: offer.aim === "creature" }];
}

interface Props extends Attributes {
  /** The label of the button that sets it. */
  verb?: string;
  /** What happens when it is set off. */
  hint?: string;
  /** By kind of trigger, a system's own words for it, or null for one that it lacks. */
  words?: Record<string, string | null>;
}

/** Words a trigger and a response as one sentence, for the action that is in hand. */
export function WatchForm({
  verb = "Set Overwatch",
  hint = "It fires once, by itself, before your next turn.",
  words: own = {},
}: Props) {
  const triggers = TRIGGERS.filter(([kind]) => own[kind] !== null).map(
    ([kind, usual]) => [kind, own[kind] ?? usual] as const,
  );
  const { who, on, feet, target, text, squares } = wording.value;
  const measures = on === "moves_within" || on === "moves_away";
  const offers = buttons.value.filter(({ offer }) => offer.may_respond);
  const responses = offers.flatMap(({ offer }) => responsesTo(offer));
  const attacks = offers
    .map(({ offer }) => offer)
    .filter(({ command }) => command.type === "attack");
  const bow = attacks.find(({ button }) => button.icon === "bow") ?? attacks[0];
  const [words, setWords] = useState(`attack with ${bow?.label}`.toLowerCase());
  const [aimedAt, setAimedAt] = useState("");
  const response = responses.find((each) => each.words.toLowerCase() === words) ?? responses[0];
  const everybody = Object.keys(view.value?.creatures ?? {}).map((id) => [id, nameOf(id)] as const);
  const subjects = [
    ["hostile", "an enemy"],
    ["anyone", "anyone"],
    ...everybody.filter(([id]) => id !== actor.value),
  ] as const;
  const detail =
    on === "called"
      ? text
      : on === "attacks"
        ? labelOf(VICTIMS, target)
        : measures
          ? `${feet} ft`
          : "";
  const spoken = `When ${labelOf(subjects, who)} ${labelOf(triggers, on)} ${detail}, I ${response?.words}`;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>("[type=submit]")?.focus(), []);

  function submit(event: Event): void {
    event.preventDefault();
    const at = response?.aimed && aimedAt ? { target: aimedAt } : {};
    const command = {
      trigger: trigger.peek() as Overwatch["trigger"],
      response: { ...response?.command, ...at },
    };
    const offer = armedOffer.peek();
    if (offer) void commit({ command: { ...offer.command, ...command } });
  }

  return (
    <form
      ref={form}
      class="watch floating"
      aria-label={armedOffer.value?.label}
      onSubmit={submit}
      onKeyDown={(event) => event.key === "Escape" && arm(null)}
    >
      <p class="sentence">
        When
        <Select name="Who" value={who} options={subjects} onChange={(who) => reword({ who })} />
        <Select<string>
          name="Does what"
          value={on}
          options={triggers}
          onChange={(on) => reword({ on })}
        />
        {measures && (
          <span>
            <input
              type="number"
              aria-label="Feet"
              required
              min={0}
              max={1000}
              step={5}
              defaultValue={feet}
              onInput={({ currentTarget: box }) =>
                box.validity.valid && reword({ feet: box.valueAsNumber })
              }
            />{" "}
            ft,
          </span>
        )}
        {on === "attacks" && (
          <Select<string>
            name="Whom"
            value={target}
            options={VICTIMS}
            onChange={(target) => reword({ target })}
          />
        )}
        {on === "called" && (
          <input
            aria-label="What the GM should look out for"
            placeholder="pulls the lever"
            required
            maxLength={200}
            value={text}
            onInput={(event) => reword({ text: event.currentTarget.value })}
          />
        )}
        I
        <Select
          name="Response"
          value={response?.words.toLowerCase() ?? ""}
          options={responses.map((each) => [each.words.toLowerCase(), each.words])}
          onChange={setWords}
        />
        {response?.aimed && (
          <Select
            name="Aimed at"
            value={aimedAt}
            options={[
              ["", "at them"],
              ...everybody.map(([id, name]) => [id, `at ${name}`] as const),
            ]}
            onChange={setAimedAt}
          />
        )}
      </p>
      <footer class="buttons">
        <small class="soft">
          {isMarking.value
            ? `Pick squares on the map: ${counted(squares.length, "square")} marked.`
            : hint}{" "}
          <RuleLink rule="WATCH-2" />
        </small>
        <Button small onClick={() => arm(null)}>
          Cancel
        </Button>
        <Button
          small
          kind="primary"
          type="submit"
          aria-description={spoken}
          disabled={isMarking.value && !squares.length}
        >
          {verb}
        </Button>
      </footer>
    </form>
  );
}
