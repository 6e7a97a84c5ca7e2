import { ChevronLeft, Trash2, Upload } from "lucide-preact";
import { fromUnits, toUnits, unit } from "../../board";
import { live, type PlacedSound } from "../../connection";
import { VolumeSlider } from "../../sound/VolumeSlider";
import { Button } from "../../ui/Button";
import { SelectField, Toggle } from "../../ui/Field";
import { Entry } from "../controls/Entry";
import { FileButton } from "../controls/FileButton";
import { Hint } from "../controls/Hint";
import { addSound, SOUND_FILES, soundOptions } from "./library";
import { changePicked, choice, chosen, picked, pickedId, removePicked } from "./placing";

function whatIsHeard({ sound }: PlacedSound): string {
  const heard = live.value?.view.sound?.nearby[sound];
  if (!heard) return "The party does not hear it.";
  return `The party hears it at ${Math.round(heard.volume * 100)}%${heard.muffled ? ", muffled" : ""}.`;
}

function Picked({ placed }: { placed: PlacedSound }) {
  const back = () => {
    pickedId.value = null;
  };
  return (
    <>
      <Button small icon={ChevronLeft} onClick={back}>
        Place another
      </Button>
      <SelectField
        label="Sound"
        value={placed.sound}
        options={soundOptions()}
        onChange={(sound) => changePicked({ sound })}
      />
      <Entry
        label={`Reach (${unit()})`}
        numeric
        value={toUnits(placed.feet)}
        onEnter={(reach) => changePicked({ feet: fromUnits(Number(reach)) })}
      />
      <VolumeSlider
        label="Volume"
        value={placed.volume}
        onChange={(volume) => changePicked({ volume })}
      />
      <Toggle label="Sounding" value={placed.on} onChange={(on) => changePicked({ on })} />
      <Hint>{whatIsHeard(placed)}</Hint>
      <Button small icon={Trash2} onClick={removePicked}>
        Take it off the map
      </Button>
    </>
  );
}

export function PlacingOptions() {
  const sound = chosen();
  const choose = (id: string) => {
    choice.value = id;
  };
  if (picked.value) return <Picked key={pickedId.value} placed={picked.value} />;
  return (
    <>
      <Hint>
        {sound
          ? "Click the map to stand a sound there, or click one to change it. Players never see where it is."
          : "A sound on the map fades with distance, and walls muffle it. Add one first."}
      </Hint>
      {sound ? (
        <SelectField label="Sound" value={sound} options={soundOptions()} onChange={choose} />
      ) : (
        <FileButton icon={Upload} accept={SOUND_FILES} multiple onFile={addSound}>
          Add sounds
        </FileButton>
      )}
    </>
  );
}
