import { reducedMotion, switches } from "../board";
import { Dialog, openDialog } from "../ui/Dialog";
import { Toggle } from "../ui/Field";

const LABELS = [
  ["dice", "Tumbling dice"],
  ["effects", "Effects of spells and hits"],
  ["weather", "Weather"],
] as const;

function Switches({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Dice, effects and weather" onClose={onClose}>
      <div class="stack">
        {LABELS.map(([what, label]) => (
          <Toggle
            key={what}
            label={label}
            value={switches[what].value === "on"}
            onChange={(on) => {
              switches[what].value = on ? "on" : "off";
            }}
          />
        ))}
        <p class="soft">
          These are for this browser alone.
          {reducedMotion.matches &&
            " Your device asks for less motion, so dice and effects are left out, and weather stands still."}
        </p>
      </div>
    </Dialog>
  );
}

export const openSwitches = () => openDialog((close) => <Switches onClose={close} />);
