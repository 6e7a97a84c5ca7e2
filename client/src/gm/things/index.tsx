import { Armchair, ChevronLeft, Images } from "lucide-preact";
import { lookOf } from "../../board/things/looks";
import { Button } from "../../ui/Button";
import { Hint } from "../controls/Hint";
import { openLibrary } from "../pictures/Library";
import { addTool } from "../rail";
import { picked, pickedId, stamp } from "./editing";
import { PRESETS, type Stamp } from "./presets";
import { ThingFields } from "./ThingFields";
import { thingsTool } from "./tool";
import "./things.css";

const PICTURE_CELLS = 2;

function Preset({ preset }: { preset: Stamp }) {
  const [{ icon: Icon, colour }, chosen] = [lookOf(preset.look), stamp.value === preset];
  const choose = () => {
    stamp.value = chosen ? null : preset;
  };
  return (
    <button type="button" aria-pressed={chosen} onClick={choose}>
      <Icon size={32} style={{ background: colour }} aria-hidden />
      {preset.name}
    </button>
  );
}

function choosePicture(): void {
  openLibrary((id, name, [width, height]) => {
    const side = (length: number) =>
      Math.max(0.1, Math.round((length / Math.max(width, height)) * PICTURE_CELLS * 10) / 10);
    stamp.value = { name, look: `upload:${id}`, size: [side(width), side(height)] };
  });
}

function ThingOptions() {
  const back = () => {
    pickedId.value = null;
  };
  if (picked.value && !stamp.value) {
    return (
      <>
        <Button small icon={ChevronLeft} onClick={back}>
          Place another
        </Button>
        <ThingFields key={picked.value.id} thing={picked.value} />
      </>
    );
  }
  return (
    <>
      <Hint>
        {stamp.value
          ? `Click the map to place “${stamp.value.name}”. Shift places several, and Alt ignores the grid.`
          : "Choose a thing to place, or click one on the map to change it."}
      </Hint>
      <div class="thing-presets">
        {PRESETS.map((preset) => (
          <Preset key={preset.name} preset={preset} />
        ))}
      </div>
      <Button icon={Images} onClick={choosePicture}>
        Your pictures
      </Button>
    </>
  );
}

export function installThings(): void {
  addTool(thingsTool, { key: "shift+o", icon: Armchair, Options: ThingOptions });
}
