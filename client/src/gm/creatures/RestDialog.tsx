import { useState } from "preact/hooks";
import { FormDialog } from "../../ui/FormDialog";
import { Segments } from "../../ui/Segments";
import { choices } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { problemWith } from "../orders";
import { named, type TargetsProps } from "./targets";

export function RestDialog({ targets, onClose }: TargetsProps) {
  const [rest, setRest] = useState<"short_rest" | "long_rest">("short_rest");
  return (
    <FormDialog
      title={`A rest for ${named(targets)}`}
      verb="Rest"
      onClose={onClose}
      onSubmit={() => problemWith({ type: "gm_rest", rest, targets })}
    >
      <Segments
        label="Length"
        value={rest}
        options={choices("short_rest", "long_rest")}
        onChange={(next) => setRest(next)}
      />
      <Hint>
        Timed effects end, and so do those that last until a rest. Health and uses come back as the
        game’s rules say.
      </Hint>
    </FormDialog>
  );
}
