import { Grid3x3, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { grid as currentGrid } from "../../board";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { FileButton } from "../controls/FileButton";
import { failureOf } from "../failures";
import { NewStillButton } from "../stage/stills";
import { addBlank, addMap, mapsOnTheWay } from "./adding";
import { GridField } from "./choosing";
import { type Size, SizeFields } from "./SizeFields";

function BlankDialog({ onClose }: { onClose(): void }) {
  const [name, setName] = useState("Blank grid");
  const [size, setSize] = useState<Size>([30, 20]);
  const [grid, setGrid] = useState(currentGrid.peek().kind);
  const create = () => failureOf(addBlank(name, size, grid));
  return (
    <FormDialog title="A blank grid" verb="Create" onSubmit={create} onClose={onClose}>
      <TextField label="Name" required maxLength={80} value={name} onChange={setName} />
      <GridField value={grid} onChange={setGrid} />
      <SizeFields grid={grid} value={size} onChange={setSize} />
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
        disabled={mapsOnTheWay.value > 0}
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
      <NewStillButton small={small} />
    </div>
  );
}
