import { FileArchive, FolderOpen, Upload } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { VaultImported } from "../../connection";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Field";
import { FileButton } from "../controls/FileButton";
import { Hint } from "../controls/Hint";
import { sendFile } from "../jobs/files";
import { Progress } from "../jobs/Progress";

const WANTED = /\.(md|markdown|txt|png|jpe?g|webp|gif|avif)$/i;

/** The notes and pictures of a folder, without Obsidian's own settings and bin. */
async function zipped(files: File[]): Promise<File> {
  const named = files.map((file) => [file.webkitRelativePath, file] as const);
  const worker = new Worker(new URL("./zipping.ts", import.meta.url), { type: "module" });
  const zip = await new Promise<Blob | null>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
    worker.postMessage(named.filter(([path]) => WANTED.test(path) && !path.includes("/.")));
  });
  worker.terminate();
  if (!zip) throw new Error("The folder could not be read. Zip it, and choose the zip.");
  return new File([zip], "the folder");
}

function ImportDialog({ onClose }: { onClose(): void }) {
  const folder = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<VaultImported | Error | "busy" | null>(null);
  const busy = outcome === "busy";
  const bring = (file: File | Promise<File>) => {
    setOutcome("busy");
    Promise.resolve(file)
      .then((ready) => sendFile<VaultImported>("journal/import/", ready))
      .then(setOutcome, setOutcome);
  };
  return (
    <Dialog title="Import Markdown" onClose={onClose}>
      <Hint>
        Bring an Obsidian vault, or any folder of Markdown files, with its pictures. The pages are
        private until you share them. %%Comments%% and [!gm] callouts become passages for the GM.
      </Hint>
      <div class="row">
        <Button icon={FolderOpen} disabled={busy} onClick={() => folder.current?.click()}>
          Choose a folder
        </Button>
        <FileButton icon={FileArchive} disabled={busy} accept=".zip,.md,.txt" onFile={bring}>
          Choose a zip or a file
        </FileButton>
        <input
          ref={folder}
          type="file"
          hidden
          {...{ webkitdirectory: true }}
          onChange={({ currentTarget: box }) => {
            const files = [...(box.files ?? [])];
            box.value = "";
            if (files.length) bring(zipped(files));
          }}
        />
      </div>
      <Progress />
      {outcome instanceof Error && <Problem>{outcome.message}</Problem>}
      {outcome && !busy && !(outcome instanceof Error) && (
        <div role="status">
          <p>{outcome.pages === 1 ? "Added 1 page." : `Added ${outcome.pages} pages.`}</p>
          <ul>
            {outcome.warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}

export function ImportButton() {
  return (
    <Button
      small
      kind="quiet"
      icon={Upload}
      onClick={() => openDialog((close) => <ImportDialog onClose={close} />)}
    >
      Import
    </Button>
  );
}
