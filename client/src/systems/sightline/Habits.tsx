import type { CreatureView, Sheet } from "../../connection";
import { act } from "../../tools/act";
import { SelectField } from "../../ui/Field";
import { choices } from "../../ui/words";

type Habit = NonNullable<Sheet["reactions"]>;
const HABITS = choices<Habit>("ask", "always", "never");

/** How a creature answers prompts, which its player may change at any time. */
export function Habits({ id, body }: { id: string; body: CreatureView }) {
  const { reactions, yields } = body.sheet as Sheet;
  const usual = (unplayed: Habit) => (body.owner != null ? "ask" : unplayed);
  return (
    <div class="fields">
      <SelectField<Habit>
        label="Reaction attacks"
        value={reactions ?? usual("always")}
        options={HABITS}
        onChange={(habit) => act({ type: "set_habits", actor: id, reactions: habit })}
      />
      <SelectField<Habit>
        label="Yield to a Push"
        value={yields ?? usual("never")}
        options={HABITS}
        onChange={(habit) => act({ type: "set_habits", actor: id, yields: habit })}
      />
    </div>
  );
}
