import type { CreatureView, FifthSheet } from "../../connection";
import { act } from "../../tools/act";
import { SelectField } from "../../ui/Field";
import { choices } from "../../ui/words";

type Habit = NonNullable<FifthSheet["reactions"]>;
const HABITS = [["", "As usual"] as const, ...choices<Habit>("ask", "always", "never")];

/** How a creature answers prompts: all of them, and each by its name. */
export function Habits({ id: actor, body }: { id: string; body: CreatureView }) {
  const { reactions, habits, features } = body.sheet as FifthSheet;
  const offered = features.filter(({ trigger, cost }) => trigger && cost !== "passive");
  const names = new Set([...offered.map(({ name }) => name), ...Object.keys(habits)]);
  const set = (part: Partial<Pick<FifthSheet, "reactions" | "habits">>) =>
    act({ type: "set_habits", actor, ...part });
  function setOne(name: string, habit: Habit | ""): void {
    const { [name]: _, ...others } = habits;
    void set({ habits: habit ? { ...habits, [name]: habit } : others });
  }
  return (
    <details class="habits">
      <summary>When to be asked</summary>
      <div class="fields">
        <SelectField<Habit | "">
          label="Reactions"
          value={reactions ?? ""}
          options={HABITS}
          onChange={(habit) => set({ reactions: habit || null })}
        />
        {[...names].map((name) => (
          <SelectField<Habit | "">
            key={name}
            label={name}
            value={habits[name] ?? ""}
            options={HABITS}
            onChange={(habit) => setOne(name, habit)}
          />
        ))}
      </div>
    </details>
  );
}
