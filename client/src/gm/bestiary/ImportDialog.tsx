/** A bestiary's file, shown as it would be read before any of it is kept. */
import { useRef, useState } from "preact/hooks";
import type { BestiaryImport, BestiaryPreview } from "../../connection";
import { openDialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { openTab } from "../../ui/slots";
import { capital, counted, listed } from "../../ui/words";
import { Warnings } from "../controls/Warnings";
import { failureOf, reasonFor } from "../failures";
import { sendFile } from "../jobs/files";
import { type Choices, ImportColumns, ImportGuesses } from "./ImportChoices";
import { ImportLines } from "./ImportLines";
import { ImportedCreatures, UnreadableRows } from "./ImportLists";
import { bestiary, imported } from "./store";
import "./import.css";

const MOST_BYTES = 16 * 2 ** 20;

function send<T>(route: string, file: File, { without, ...choices }: Choices, more = {}) {
  return sendFile<T>(route, file, {}, { ...choices, without: without.join(), ...more });
}

function outcome({ added, changed, unchanged, unreadable }: BestiaryPreview, done: boolean) {
  const verb = (stem: string, past: string) => (done ? past : stem);
  const parts = [
    added.length && `${verb("adds", "added")} ${counted(added.length, "creature")}`,
    changed.length && `${verb("changes", "changed")} ${counted(changed.length, "creature")}`,
    unreadable.length && `${verb("leaves", "left")} out ${counted(unreadable.length, "row")}`,
  ].filter((part) => part !== 0);
  const same = unchanged ? ` ${unchanged} already had what the file says.` : "";
  const said = listed(parts) || "changes nothing";
  return `${done ? capital(said) : `This ${said}`}.${same}`;
}

interface ImportProps {
  file: File;
  first: BestiaryPreview;
  onKept(): void;
  onClose(): void;
}

function ImportDialog({ file, first, onKept, onClose }: ImportProps) {
  const [choices, setChoices] = useState<Choices>({ without: [] });
  const [shown, setShown] = useState({ preview: first, choices });
  const [problem, setProblem] = useState<string | null>(null);
  const latest = useRef(choices);
  const { preview } = shown;

  async function choose(part: Partial<Choices>): Promise<void> {
    const next = { ...latest.current, ...part };
    latest.current = next;
    setChoices(next);
    const answer = await send<BestiaryPreview>("bestiary/preview/", file, next).catch(reasonFor);
    if (latest.current !== next) return;
    setProblem(typeof answer === "string" ? answer : null);
    if (typeof answer !== "string") setShown({ preview: answer, choices: next });
  }

  async function keep(): Promise<void> {
    const unreadable = preview.unreadable.length ? "skip" : "refuse";
    await send<BestiaryImport>("bestiary/import/", file, choices, { unreadable });
    await bestiary.refresh();
    imported.value = { text: outcome(preview, true) };
    onKept();
  }

  const skipped = preview.unreadable.length;
  return (
    <FormDialog
      title={`Import ${file.name}`}
      verb={skipped ? `Import without ${counted(skipped, "row")}` : "Import"}
      class="gm-import"
      wide
      disabled={shown.choices !== choices || !(preview.added.length + preview.changed.length)}
      onSubmit={() => failureOf(keep())}
      onClose={onClose}
    >
      {/* The focus starts here, and not on a box far down the page. */}
      <p role="status" tabIndex={-1} data-first>
        <strong>{outcome(preview, false)}</strong> Nothing is kept until you import.
      </p>
      {problem && <Problem>{problem}</Problem>}
      <ImportGuesses preview={preview} choices={choices} onChoose={choose} />
      <Warnings warnings={preview.warnings} />
      <UnreadableRows rows={preview.unreadable} />
      <ImportLines lines={preview.lines} />
      <ImportedCreatures preview={preview} />
      <ImportColumns preview={preview} choices={choices} onChoose={choose} />
    </FormDialog>
  );
}

/** Resolves when the GM has kept the file or put it aside. */
export async function importBestiary(chosen: File): Promise<void> {
  openTab.value = "bestiary";
  imported.value = null;
  // A copy, so that what is kept is what was shown even if the file is saved again meanwhile.
  const bytes = chosen.size > MOST_BYTES ? chosen : await chosen.arrayBuffer().catch(() => chosen);
  const file = new File([bytes], chosen.name);
  const first = await previewOf(file);
  if (typeof first !== "string") await showPreview(file, first);
  else imported.value = { text: `${file.name} was not read. ${first}`, failed: true };
}

/** Or why the file cannot be read. */
export const previewOf = (file: File) =>
  send<BestiaryPreview>("bestiary/preview/", file, { without: [] }).catch(reasonFor);

/** Resolves, when it is closed, to whether the file was imported. */
export function showPreview(file: File, first: BestiaryPreview): Promise<boolean> {
  let kept = false;
  return new Promise((closed) =>
    openDialog((close) => (
      <ImportDialog
        file={file}
        first={first}
        onKept={() => {
          kept = true;
        }}
        onClose={() => {
          close();
          closed(kept);
        }}
      />
    )),
  );
}
