import { useEffect, useRef, useState } from "preact/hooks";
import { type ActionOffer, type Overwatch, view } from "../../connection";
import { buttons } from "../../panels/actions/buttons";
import { whereabouts } from "../../panels/twin/whereabouts";
import { actor, nameOf } from "../../tools/play/actor";
import { arm } from "../../tools/play/choices";
import { doors } from "../../tools/play/doors";
import { isMarking, reword, trigger, wording } from "../../tools/play/overwatch";
import { commit } from "../../tools/play/plan";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { RuleLink } from "../../ui/RuleLink";
import { counted } from "../../ui/words";
import { sheetOf } from "./sheet";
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
const VERBS: Record<string, string> = { attack: "attack with", power: "use" };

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

export function WatchForm() {
  const { who, on, feet, target, text, squares } = wording.value;
  const measures = on === "moves_within" || on === "moves_away";
  const offers = buttons.value.filter(({ offer }) => offer.may_respond);
  const responses = offers.flatMap(({ offer }) => responsesTo(offer));
  const sheet = sheetOf(actor.value);
  const bow = sheet?.weapons?.find(({ kind }) => kind === "ranged") ?? sheet?.weapons?.[0];
  const [words, setWords] = useState(`attack with ${bow?.name}`.toLowerCase());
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
  const spoken = `When ${labelOf(subjects, who)} ${labelOf(TRIGGERS, on)} ${detail}, I ${response?.words}`;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>("[type=submit]")?.focus(), []);

  function submit(event: Event): void {
    event.preventDefault();
    const at = response?.aimed && aimedAt ? { target: aimedAt } : {};
    const command = {
      trigger: trigger.peek() as Overwatch["trigger"],
      response: { ...response?.command, ...at },
    };
    void commit({ command: { type: "overwatch", actor: actor.peek() ?? "", ...command } });
  }

  return (
    <form
      ref={form}
      class="watch floating"
      aria-label="Overwatch"
      onSubmit={submit}
      onKeyDown={(event) => event.key === "Escape" && arm(null)}
    >
      <p class="sentence">
        When
        <Select name="Who" value={who} options={subjects} onChange={(who) => reword({ who })} />
        <Select<string>
          name="Does what"
          value={on}
          options={TRIGGERS}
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
            : "It fires once, by itself, before your next turn."}{" "}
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
          Set Overwatch
        </Button>
      </footer>
    </form>
  );
}
