import { Copy, Trash2 } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { SheetForm } from "../../panels/sheet/SheetForm";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { Suggestions } from "../parts";
import { failureOf, reported } from "../requests";
import { sides } from "../table";
import { type Beast, discard, save } from "./store";

function BeastDialog({ beast, onClose }: { beast: Beast; onClose(): void }) {
  const [side, setSide] = useState(beast.side);
  const list = useId();
  const remove = async () => {
    if ((await reported(discard(beast))) === null) return;
    onClose();
    const action = { label: "Restore", run: () => reported(save({ ...beast, id: undefined })) };
    toast(`Deleted ${beast.sheet.name}.`, { action });
  };
  const duplicate = () => {
    onClose();
    editBeast({ side, sheet: { ...beast.sheet, name: `${beast.sheet.name.slice(0, 73)} (copy)` } });
  };
  return (
    <Dialog title={beast.id ? beast.sheet.name : "New creature"} wide onClose={onClose}>
      <SheetForm
        sheet={beast.sheet}
        onCancel={onClose}
        onSave={async (sheet) => {
          const problem = await failureOf(
            save({ ...beast, side: side.trim().toLowerCase(), sheet }),
          );
          if (!problem) onClose();
          return problem;
        }}
        extra={() => (
          <>
            <TextField label="Side" required list={list} value={side} onChange={setSide} />
            <Suggestions id={list} words={[...new Set([...sides.value, "neutral"])]} />
            {beast.id && (
              <div class="gm-whole row">
                <Button small icon={Copy} onClick={duplicate}>
                  Duplicate
                </Button>
                <Button small kind="danger" icon={Trash2} onClick={remove}>
                  Delete from the bestiary
                </Button>
              </div>
            )}
          </>
        )}
      />
    </Dialog>
  );
}

export function editBeast(beast: Beast): void {
  openDialog((close) => <BeastDialog beast={beast} onClose={close} />);
}
