import type { Sheet } from "../../connection";
import { SelectField } from "../../ui/Field";
import { choices } from "../../ui/words";
import type { Editing } from "./boxes";

type Habit = NonNullable<Sheet["reactions"]>;
const HABITS = choices<Habit>("ask", "always", "never");

interface HabitsProps extends Editing<Pick<Sheet, "reactions" | "yields">> {
  /** Whether a player has the creature, which settles what an unset habit means. */
  played?: boolean;
}

export function Habits({ value, change, played }: HabitsProps) {
  const known = played !== undefined;
  const options = known ? HABITS : [["" as const, "As usual"] as const, ...HABITS];
  const usual = (unplayed: Habit) => (known ? (played ? "ask" : unplayed) : "");
  return (
    <>
      <SelectField<Habit | "">
        label="Reaction attacks"
        value={value.reactions ?? usual("always")}
        options={options}
        onChange={(habit) => change({ reactions: habit || undefined })}
      />
      <SelectField<Habit | "">
        label="Yield to a Push"
        value={value.yields ?? usual("never")}
        options={options}
        onChange={(habit) => change({ yields: habit || undefined })}
      />
    </>
  );
}
