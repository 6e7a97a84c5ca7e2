import type { CreatureView } from "../../connection";
import { act } from "../../tools/act";
import { isGm } from "../../tools/play/actor";
import { SelectField } from "../../ui/Field";
import { Habits } from "./Habits";

const LEVELS = ["None", "1", "2", "3", "4", "5", "6 (dead)"].map(
  (words, level) => [String(level), words] as const,
);

/** How a creature answers prompts and, for the GM, its level of Exhaustion. */
export function CardControls({ id, body }: { id: string; body: CreatureView }) {
  return (
    <>
      <Habits id={id} body={body} />
      {isGm.value && (
        <SelectField
          label="Exhaustion"
          value={body.details?.exhaustion?.replace(/\D/g, "") ?? "0"}
          options={LEVELS}
          onChange={(level) => act({ type: "gm_exhaustion", target: id, level: Number(level) })}
        />
      )}
    </>
  );
}
