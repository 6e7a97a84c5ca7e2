/** Making a picture scene, and changing one. */
import { Image, ImagePlus, MapIcon, Type } from "lucide-preact";
import { useState } from "preact/hooks";
import { newId, type Still, view } from "../../connection";
import { still } from "../../stage/surface";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { TextField, Toggle } from "../../ui/Field";
import { confirmed, FormDialog } from "../../ui/FormDialog";
import { FileButton, PICTURES } from "../controls/FileButton";
import { order, problemWith } from "../orders";
import { arrive, outcome, setPicture } from "../scenes/adding";
import { scene } from "../table";

const BARE = { title: "", subtitle: "", whole: false };
type Wording = Required<Still>;

function Words({ value, onChange }: { value: Wording; onChange(value: Wording): void }) {
  return (
    <>
      <TextField
        label="Title"
        hint="Everybody sees it. Leave it empty for just the picture."
        maxLength={80}
        value={value.title}
        onChange={(title) => onChange({ ...value, title })}
      />
      <TextField
        label="Line beneath"
        maxLength={200}
        value={value.subtitle}
        onChange={(subtitle) => onChange({ ...value, subtitle })}
      />
    </>
  );
}

function NewStill({ onClose }: { onClose(): void }) {
  const [id] = useState(newId);
  const [words, setWords] = useState(BARE);
  const [file, setFile] = useState<File | null>(null);
  const create = async () => {
    const name = words.title.trim() || file?.name.replace(/\.\w+$/, "").slice(0, 80);
    if (!name) return "Type a title, or choose a picture.";
    const problem = await problemWith({ type: "add_still", id, name, still: words });
    if (problem) return problem;
    if (file) await setPicture(file, id);
    await arrive({ id }, "stage");
    return null;
  };
  return (
    <FormDialog title="A picture or a title" verb="Create" onSubmit={create} onClose={onClose}>
      <Words value={words} onChange={setWords} />
      <div class="row">
        <FileButton small icon={ImagePlus} accept={PICTURES} onFile={setFile}>
          Choose a picture
        </FileButton>
        <small class="soft">{file?.name}</small>
      </div>
    </FormDialog>
  );
}

export function NewStillButton({ small }: { small?: boolean }) {
  const open = () => openDialog((close) => <NewStill onClose={close} />);
  return (
    <Button small={small} icon={Image} onClick={open}>
      Picture or title
    </Button>
  );
}

function EditStill({ now, onClose }: { now: Wording; onClose(): void }) {
  const [words, setWords] = useState({
    title: now.title,
    subtitle: now.subtitle,
    whole: now.whole,
  });
  const save = () => problemWith({ type: "set_still", still: words });
  return (
    <FormDialog title="Title and framing" verb="Save" onSubmit={save} onClose={onClose}>
      <Words value={words} onChange={setWords} />
      <Toggle
        label="Never crop the picture"
        hint="Otherwise it may lose its edges, to fill the screen."
        value={words.whole}
        onChange={(whole) => setWords({ ...words, whole })}
      />
    </FormDialog>
  );
}

async function dropTheBoard(): Promise<void> {
  const command = { type: "set_still", still: BARE } as const;
  const outcomeOfIt = "Whoever is shown this scene will see all of its picture, with no fog.";
  if (view.value?.walls.length || Object.keys(view.value?.creatures ?? {}).length)
    confirmed("Show the whole picture", outcomeOfIt, () => problemWith(command));
  else if (await order(command)) outcome.value = null;
}

/** For the scene on screen: from a map to a picture scene, or back. */
export function StillButtons() {
  const now = still.value;
  if (!now) {
    return scene.value?.picture ? (
      <Button small icon={Image} onClick={dropTheBoard}>
        Just a picture
      </Button>
    ) : null;
  }
  const edit = () => openDialog((close) => <EditStill now={now} onClose={close} />);
  return (
    <>
      <Button small icon={Type} onClick={edit}>
        Title and framing
      </Button>
      <Button small icon={MapIcon} onClick={() => order({ type: "set_still", still: null })}>
        Use as a map
      </Button>
    </>
  );
}
