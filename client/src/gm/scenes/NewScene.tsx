import { Grid3x3, MapIcon, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { openTab } from "../../ui/slots";
import { FormDialog } from "../FormDialog";
import { FileButton } from "../parts";
import { failureOf, sending } from "../requests";
import { gm } from "../table";
import { addBlank, addMap } from "./adding";
import { type Size, SizeFields } from "./SizeFields";

function BlankDialog({ onClose }: { onClose(): void }) {
  const [name, setName] = useState("Blank grid");
  const [size, setSize] = useState<Size>([30, 20]);
  const create = () => failureOf(addBlank(name, size));
  return (
    <FormDialog title="A blank grid" verb="Create" onSubmit={create} onClose={onClose}>
      <TextField label="Name" required maxLength={80} value={name} onChange={setName} />
      <SizeFields value={size} onChange={setSize} />
    </FormDialog>
  );
}

export function NewSceneButtons({ small }: { small?: boolean }) {
  return (
    <div class="gm-pair">
      <FileButton
        kind="primary"
        small={small}
        icon={Upload}
        disabled={sending.value !== null}
        onFile={addMap}
      >
        Choose a map
      </FileButton>
      <Button
        small={small}
        icon={Grid3x3}
        onClick={() => openDialog((close) => <BlankDialog onClose={close} />)}
      >
        Blank grid
      </Button>
    </div>
  );
}

/** The middle of a table with no scene. */
export function Welcome() {
  const others = gm.value?.scenes.some((scene) => !scene.deleted);
  return (
    <section class="gm-welcome floating stack" aria-label="Getting started">
      <MapIcon size={40} strokeWidth={1.25} aria-hidden />
      <h2>{others ? "No scene is on the table" : "Begin with a map"}</h2>
      <p class="soft">
        Drop a file anywhere on this page: any picture, or a Universal VTT map (.dd2vtt, .uvtt),
        which brings its own walls, doors and lights.
      </p>
      <NewSceneButtons />
      {others ? (
        <Button
          onClick={() => {
            openTab.value = "scenes";
          }}
        >
          Open one of your scenes
        </Button>
      ) : (
        <ol>
          <li>Add a map</li>
          <li>Place creatures</li>
          <li>Invite players</li>
          <li>Start combat</li>
        </ol>
      )}
    </section>
  );
}
