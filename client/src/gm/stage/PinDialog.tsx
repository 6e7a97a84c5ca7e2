import { BookOpen, MapIcon, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { JournalPages, Pin } from "../../connection";
import { openPage } from "../../panels/journal/opening";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { SelectField, TextField, Toggle } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { fetched } from "../fetched";
import { orderUndoable, problemWith } from "../orders";
import { openScene } from "../scenes/switching";
import { gm, sceneId } from "../table";

const journal = fetched<JournalPages>("journal/");
const NONE = ["", "None"] as const;

function PinDialog({ id, pin, onClose }: { id: string; pin: Pin; onClose(): void }) {
  const [label, setLabel] = useState(pin.label);
  const [page, setPage] = useState(pin.page ?? "");
  const [scene, setScene] = useState(pin.scene ?? "");
  const [hidden, setHidden] = useState(pin.hidden ?? false);
  useEffect(() => void journal.refresh(), []);
  const pages = journal.data.value?.pages.filter(({ deleted }) => !deleted) ?? [];
  const scenes = gm.value?.scenes.filter((one) => !one.deleted && one.id !== sceneId.value) ?? [];
  const isPrivate = pages.some((one) => one.id === page && !one.everybody);
  const save = () => {
    const put = {
      at: pin.at,
      label: label.trim(),
      page: page || null,
      scene: scene || null,
      hidden,
    };
    return problemWith({ type: "edit_pins", put: { [id]: put } });
  };
  const leaving = (run: () => unknown) => () => {
    onClose();
    run();
  };
  const remove = () => orderUndoable("The pin is gone.", { type: "edit_pins", remove: [id] });
  return (
    <FormDialog title={pin.label || "A new pin"} verb="Save" onSubmit={save} onClose={onClose}>
      {pin.label && (
        <div class="row">
          {pin.scene && (
            <Button small icon={MapIcon} onClick={leaving(() => openScene(pin.scene ?? ""))}>
              Open the scene
            </Button>
          )}
          {pin.page && (
            <Button small icon={BookOpen} onClick={leaving(() => openPage(pin.page ?? ""))}>
              Read the page
            </Button>
          )}
          <Button small kind="danger" icon={Trash2} onClick={leaving(remove)}>
            Remove the pin
          </Button>
        </div>
      )}
      <TextField label="Label" required maxLength={80} value={label} onChange={setLabel} />
      <SelectField
        label="Page"
        hint={isPrivate ? "Only those who may read this page will see the pin." : undefined}
        value={page}
        options={[NONE, ...pages.map(({ id, title }) => [id, title] as const)]}
        onChange={setPage}
      />
      <SelectField
        label="Scene"
        hint="Only you can follow this link."
        value={scene}
        options={[NONE, ...scenes.map(({ id, name }) => [id, name] as const)]}
        onChange={setScene}
      />
      <Toggle label="Hidden from everybody else" value={hidden} onChange={setHidden} />
    </FormDialog>
  );
}

export function openPin(id: string, pin: Pin): void {
  openDialog((close) => <PinDialog id={id} pin={pin} onClose={close} />);
}
