import { ImagePlus, Images, MapPinPlus } from "lucide-preact";
import { windowSize } from "../../board";
import { type NewUpload, view } from "../../connection";
import { still } from "../../stage/surface";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";
import { openTab } from "../../ui/slots";
import { FileButton, PICTURES } from "../controls/FileButton";
import { Hint } from "../controls/Hint";
import { Section } from "../controls/Section";
import { reported } from "../failures";
import { sendFile } from "../jobs/files";
import { order } from "../orders";
import { openLibrary } from "../pictures/Library";
import { PictureButton } from "../scenes/buttons";
import { hasScene, whyNotInCharge } from "../table";
import { allPins, placing } from "./Pins";
import { Present } from "./Present";
import { StillButtons } from "./stills";

const WEATHERS = [
  ["", "Clear"],
  ["rain", "Rain"],
  ["snow", "Snow"],
  ["mist", "Mist"],
  ["embers", "Embers"],
] as const;

/** With no caption, since a file's name or a library's may give something away. */
const holdUp = (picture: string) =>
  order({ type: "set_exhibit", exhibit: { picture, caption: "", page: null } });

async function holdUpFile(file: File): Promise<void> {
  const sent = await reported(sendFile<NewUpload>("uploads/", file));
  if (sent) await holdUp(sent.id);
}

function startPlacing(): void {
  placing.value = !placing.value;
  if (windowSize.value[0] <= 900) openTab.value = null;
}

function ThisScene() {
  const isBare = !!still.value && !still.value.picture;
  return (
    <>
      <Present />
      <Section title="Weather">
        <Segments
          label="Weather"
          value={view.value?.stage?.weather ?? ""}
          options={WEATHERS}
          onChange={(weather) => order({ type: "set_weather", weather: weather || null })}
        />
      </Section>
      <Section title="Pins">
        <Hint>
          {isBare
            ? "Pins need a picture to stand on."
            : allPins.value.length
              ? "Click a pin to follow or change it. Drag it, or use the arrow keys, to move it."
              : "A pin names a place, and can lead to a page or a scene."}
        </Hint>
        <div class="row">
          <Button small icon={MapPinPlus} disabled={isBare} onClick={startPlacing}>
            {placing.value ? "Stop placing" : "Add a pin"}
          </Button>
        </div>
      </Section>
      <Section title="This scene">
        <div class="row">
          <PictureButton />
          <StillButtons />
        </div>
      </Section>
    </>
  );
}

export function StagePanel() {
  return (
    <>
      <Section title="Show to everybody now">
        <div class="row">
          <FileButton small icon={ImagePlus} accept={PICTURES} onFile={holdUpFile}>
            Show a picture
          </FileButton>
          <Button small icon={Images} onClick={() => openLibrary(holdUp, "Show")}>
            From your pictures
          </Button>
        </div>
        <Hint>A handout or any other page is shown from the journal.</Hint>
      </Section>
      {hasScene.value ? <ThisScene /> : <Hint>{whyNotInCharge()}</Hint>}
    </>
  );
}
