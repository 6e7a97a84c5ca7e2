import { useState } from "preact/hooks";
import type { BaseSheet } from "../../connection";
import { SheetForm } from "../../panels/sheet/SheetForm";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { SelectField } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { choices } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { failureOf, reported } from "../failures";
import { type Beast, discard, entryFor, save } from "./store";

const SIDES = choices<string>("party", "foes", "neutral");

interface BeastProps {
  beast: Beast;
  /** It was taken from the board, and replaces its entry only if it keeps its name. */
  fromBoard?: boolean;
  onClose(): void;
}

function BeastDialog({ beast, fromBoard, onClose }: BeastProps) {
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
  const duplicate = (sheet: BaseSheet) => {
    onClose();
    editBeast({ side, sheet: { ...sheet, name: `${sheet.name.slice(0, 73)} (copy)` } });
  };
  return (
    <Dialog title={beast.id ? beast.sheet.name : "New creature"} wide onClose={onClose}>
      {fromBoard && beast.id && (
        <Hint>
          Save updates the bestiary’s {beast.sheet.name} from the one on the board. Under another
          name, it is added.
        </Hint>
      )}
      <SheetForm
        sheet={beast.sheet}
        onCancel={onClose}
        onSave={async (sheet) => {
          const id = fromBoard && sheet.name !== beast.sheet.name ? undefined : beast.id;
          const problem = await failureOf(save({ id, side, sheet }));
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
          beast.id &&
          !fromBoard && (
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

let finding = false;

/** Opens a creature of the board as the entry that it is a copy of, or else as a new one. */
export async function keepInBestiary({ sheet, side }: Beast): Promise<void> {
  if (finding) return; // A double click.
  finding = true;
  const entry = await entryFor(sheet).finally(() => {
    finding = false;
  });
  const name = entry?.sheet.name ?? sheet.name;
  // A numbered copy was given its kind's name as an alias, which the entry has no need of.
  const alias = sheet.alias === name ? entry?.sheet.alias : sheet.alias;
  const beast = { id: entry?.id, side, sheet: { ...sheet, name, alias: alias ?? "" } };
  openDialog((close) => <BeastDialog beast={beast} fromBoard onClose={close} />);
}

export function editBeast(beast: Beast): void {
  openDialog((close) => <BeastDialog beast={beast} onClose={close} />);
}
