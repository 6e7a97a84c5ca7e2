import { Copy, MapIcon, Scaling, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { grid } from "../../board";
import { apiUrl, newId, type SceneSummary } from "../../connection";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { FormDialog } from "../../ui/FormDialog";
import { toast } from "../../ui/toast";
import { counted } from "../../ui/words";
import { Entry } from "../controls/Entry";
import { Hint } from "../controls/Hint";
import { DownloadButton } from "../jobs/DownloadButton";
import { order, problemWith } from "../orders";
import { BringButton } from "../party/BringButton";
import { WhoIsHere } from "../split/WhoIsHere";
import { StillButtons } from "../stage/stills";
import { gm, sceneId } from "../table";
import { AlignButton, PictureButton, PortalsButton } from "./buttons";
import { GridButton } from "./choosing";
import { NewSceneButtons } from "./NewSceneButtons";
import { type Size, SizeFields } from "./SizeFields";
import { openScene } from "./switching";

function ResizeDialog({ scene, onClose }: { scene: SceneSummary; onClose(): void }) {
  const [size, setSize] = useState<Size>(scene.size);
  const resize = () =>
    problemWith({ type: "resize_board", width: size[0] ?? 0, height: size[1] ?? 0 });
  return (
    <FormDialog title="Resize the grid" verb="Resize" onSubmit={resize} onClose={onClose}>
      <SizeFields grid={grid.value.kind} value={size} onChange={setSize} />
      <Hint>It grows or shrinks to the east and the south.</Hint>
    </FormDialog>
  );
}

const restore = (id: string) => order({ type: "restore_scene", scene: id });

async function duplicate(scene: string): Promise<void> {
  const id = newId();
  if (await order({ type: "duplicate_scene", scene, id })) openScene(id);
}

async function discard({ id, name }: SceneSummary): Promise<void> {
  if (!(await order({ type: "delete_scene", scene: id }))) return;
  toast(`Deleted ${name}.`, { action: { label: "Restore", run: () => restore(id) } });
}

function Controls({ scene }: { scene: SceneSummary }) {
  const { id } = scene;
  const exported = (as: string) => apiUrl(`scenes/${id}/export/`, { as });
  const resize = () => openDialog((close) => <ResizeDialog scene={scene} onClose={close} />);
  return (
    <div class="gm-scene-controls stack">
      <Entry
        label="Scene name"
        value={scene.name}
        onEnter={(name) => order({ type: "rename_scene", scene: id, name })}
      />
      <div class="gm-buttons">
        {scene.still ? (
          <PictureButton />
        ) : (
          <>
            <BringButton />
            <GridButton />
            <AlignButton />
            {!scene.has_picture && (
              <Button small icon={Scaling} onClick={resize}>
                Resize
              </Button>
            )}
            <PictureButton />
            <PortalsButton />
            <DownloadButton url={exported("uvtt")} name={`${scene.name}.dd2vtt`}>
              Universal VTT
            </DownloadButton>
            <DownloadButton url={exported("scenario")} name={`${scene.name}.json`}>
              Scenario
            </DownloadButton>
          </>
        )}
        <StillButtons />
        <Button small icon={Copy} onClick={() => duplicate(id)}>
          Duplicate
        </Button>
        <Button small kind="danger" icon={Trash2} onClick={() => discard(scene)}>
          Delete the scene
        </Button>
      </div>
    </div>
  );
}

function Card({ scene }: { scene: SceneSummary }) {
  const { id, name, size, creatures, revision } = scene;
  const open = id === sceneId.value;
  // A scene without a picture has a drawn plan, which is fetched again once the GM has left it.
  const v = scene.has_picture ? revision : `${revision}-${size}-${open}`;
  return (
    <li class="gm-scene">
      <button type="button" aria-current={open} onClick={() => openScene(id)}>
        <img src={apiUrl(`scenes/${id}/thumbnail/`, { v })} alt="" loading="lazy" />
        <span class="gm-grow">
          <strong>{name}</strong>
          <small>
            {scene.still
              ? scene.has_picture
                ? "A picture"
                : "A title"
              : `${size[0]} × ${size[1]} · ${counted(creatures, "creature")}`}
          </small>
          <WhoIsHere scene={id} />
        </span>
      </button>
      {open && <Controls scene={scene} />}
    </li>
  );
}

export function ScenesPanel() {
  const scenes = gm.value?.scenes ?? [];
  const kept = scenes.filter((scene) => !scene.deleted);
  const deleted = scenes.filter((scene) => scene.deleted);
  return (
    <>
      <NewSceneButtons small />
      {kept.length ? (
        <ul class="list">
          {kept.map((scene) => (
            <Card key={scene.id} scene={scene} />
          ))}
        </ul>
      ) : (
        <Empty icon={MapIcon} title="No scenes yet">
          Choose a map, or drop one anywhere on the page.
        </Empty>
      )}
      {deleted.length > 0 && (
        <details>
          <summary>Deleted scenes ({deleted.length})</summary>
          <ul class="list">
            {deleted.map(({ id, name }) => (
              <li key={id} class="gm-line">
                <span class="gm-grow">{name}</span>
                <Button small aria-label={`Restore ${name}`} onClick={() => restore(id)}>
                  Restore
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
