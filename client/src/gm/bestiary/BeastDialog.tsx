import { useState } from "preact/hooks";
import type { Sheet } from "../../connection";
import { SheetForm } from "../../panels/sheet/SheetForm";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { SelectField } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { choices } from "../../ui/words";
import { failureOf, reported } from "../failures";
import { type Beast, discard, save } from "./store";

const SIDES = choices<string>("party", "foes", "neutral");

function BeastDialog({ beast, onClose }: { beast: Beast; onClose(): void }) {
  // On the board a side can be any word, but the bestiary keeps to three.
  const [side, setSide] = useState(
    SIDES.some(([known]) => known === beast.side) ? beast.side : "foes",
  );
  const remove = async () => {
    if ((await reported(discard(beast))) === null) return;
    onClose();
    const action = { label: "Restore", run: () => reported(save({ ...beast, id: undefined })) };
    toast(`Deleted ${beast.sheet.name}.`, { action });
  };
  const duplicate = (sheet: Sheet) => {
    onClose();
    editBeast({ side, sheet: { ...sheet, name: `${sheet.name.slice(0, 73)} (copy)` } });
  };
  return (
    <Dialog title={beast.id ? beast.sheet.name : "New creature"} wide onClose={onClose}>
      <SheetForm
        sheet={beast.sheet}
        onCancel={onClose}
        onSave={async (sheet) => {
          const problem = await failureOf(save({ ...beast, side, sheet }));
          if (!problem) onClose();
          return problem;
        }}
        extra={() => (
          <SelectField
            label="Side"
            options={SIDES}
            value={side}
            onChange={(chosen) => setSide(chosen)}
          />
        )}
        buttons={(draft) =>
          beast.id && (
            <>
              <Button small onClick={() => duplicate(draft)}>
                Duplicate
              </Button>
              <Button small kind="danger" onClick={remove}>
                Delete
              </Button>
            </>
          )
        }
      />
    </Dialog>
  );
}

export function editBeast(beast: Beast): void {
  openDialog((close) => <BeastDialog beast={beast} onClose={close} />);
}
