import { Dialog, openDialog } from "../ui/Dialog";
import { LEVELS } from "./levels";
import { playNoise } from "./noises";
import { VolumeSlider } from "./VolumeSlider";

const LABELS = [
  ["all", "Everything"],
  ["music", "Music"],
  ["ambience", "Ambience and sounds on the map"],
  ["effects", "Effects"],
  ["noises", "Hits, doors and dice"],
] as const;

function Volumes({ close }: { close(): void }) {
  return (
    <Dialog title="Your volume" onClose={close}>
      <div class="stack">
        <p class="soft">This changes only what you hear, in this browser.</p>
        {LABELS.map(([level, label]) => (
          <VolumeSlider
            key={level}
            label={label}
            value={Number(LEVELS[level].value) / 100}
            onInput={(value) => {
              LEVELS[level].value = String(Math.round(value * 100));
            }}
            onChange={() => level === "noises" && playNoise("dice")}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function openVolumes(): void {
  openDialog((close) => <Volumes close={close} />);
}
