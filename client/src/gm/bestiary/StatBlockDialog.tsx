import type { BaseSheet } from "../../connection";
import { systemClient } from "../../systems";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { inCharge } from "../table";
import { editBeast } from "./BeastDialog";
import { pickUp } from "./placing";
import { wholeSheet } from "./published";
import type { Beast } from "./store";

interface Props {
  /** None for a creature on the board, which is only read here. */
  beast?: Beast;
  sheet: BaseSheet;
  onClose(): void;
}

function StatBlockDialog({ beast, sheet, onClose }: Props) {
  const StatBlock = systemClient.value?.statBlocks?.StatBlock;
  const closing = (run: (beast: Beast) => void, given: Beast) => () => {
    onClose();
    run(given);
  };
  return (
    <Dialog title={sheet.name} onClose={onClose}>
      <div class="dialog-form stack">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard */}
        <div class="gm-reading" tabIndex={0} data-first>
          {StatBlock && <StatBlock sheet={sheet} />}
        </div>
        {beast && (
          <footer class="buttons">
            <Button onClick={closing(editBeast, { id: beast.id, side: beast.side, sheet })}>
              {beast.published ? "Copy and edit" : "Edit"}
            </Button>
            <Button kind="primary" disabled={!inCharge.value} onClick={closing(pickUp, beast)}>
              Place
            </Button>
          </footer>
        )}
      </div>
    </Dialog>
  );
}

export const hasStatBlock = ({ sheet }: Partial<Beast>) =>
  !!sheet && !!systemClient.value?.statBlocks?.suits(sheet);

export function showStatBlock(sheet: BaseSheet, beast?: Beast): void {
  openDialog((close) => <StatBlockDialog beast={beast} sheet={sheet} onClose={close} />);
}

let fetching = false;

/** Its stat block if it has one, and otherwise its form. */
export async function openBeast(beast: Beast): Promise<void> {
  if (!hasStatBlock(beast)) return editBeast(beast);
  if (fetching) return; // A double click.
  fetching = true;
  const sheet = await wholeSheet(beast).finally(() => {
    fetching = false;
  });
  if (sheet) showStatBlock(sheet, beast);
}
