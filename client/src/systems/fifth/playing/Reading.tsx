/** The entry of a list that is pointed at: its cost, its figures, its text, and its habit. */
import type { FifthSheet } from "../../../connection";
import { cost } from "../../../panels/actions/pressing";
import { act } from "../../../tools/act";
import { actor } from "../../../tools/play/actor";
import { Button } from "../../../ui/Button";
import { Segments } from "../../../ui/Segments";
import { capital, choices } from "../../../ui/words";
import { JudgedMark } from "../FeatureEntry";
import type { Entry } from "./entries";
import { FeatureText } from "./FeatureText";
import { sheet } from "./features";

type Habit = NonNullable<FifthSheet["reactions"]>;

export const TAKES: Record<string, string> = {
  bonus: "Bonus Action",
  reaction: "Reaction",
  legendary: "Legendary",
  long: "Minutes",
};

function HabitChoice({ name }: { name: string }) {
  const { [name]: habit, ...others } = sheet.value?.habits ?? {};
  const set = (next: Habit | "") => {
    const habits = next ? { ...others, [name]: next } : others;
    void act({ type: "set_habits", actor: actor.value ?? "", habits });
  };
  return (
    <Segments<Habit | "">
      label={`When to use ${name}`}
      value={habit ?? ""}
      options={[["", "As usual"], ...choices<Habit>("ask", "always", "never")]}
      onChange={set}
    />
  );
}

export function Reading({ entry, take }: { entry: Entry; take(): void }) {
  const { name, feature, offer } = entry;
  const facts = [
    offer ? cost(offer) : TAKES[entry.cost],
    feature?.spell?.school && capital(feature.spell.school),
    feature?.spell?.ritual && "Ritual",
  ];
  return (
    <section class="reading" aria-label={`About ${name}`}>
      <header>
        <h3>{name}</h3>
        <JudgedMark judged={feature?.judged} />
        {offer && !offer.refusal && (
          <Button small kind="primary" onClick={take}>
            Pick
          </Button>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div key={name} tabIndex={0}>
        <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
        {offer?.refusal && <p class="reading-refusal">{offer.refusal.message}</p>}
        {offer && !offer.about.startsWith(feature?.text?.slice(0, 20) || "\n") && (
          <b>{offer.about}</b>
        )}
        {!offer && <HabitChoice name={name} />}
        <FeatureText feature={feature} />
      </div>
    </section>
  );
}
