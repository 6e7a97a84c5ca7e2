import { Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { importBestiary } from "./bestiary/ImportDialog";
import { addMap } from "./scenes/adding";

const SPREADSHEET = /\.(csv|tsv)$/i;

async function take(files: File[]): Promise<void> {
  for (const file of files) await (SPREADSHEET.test(file.name) ? importBestiary : addMap)(file);
}

/** Takes files dropped anywhere on the page, which the browser would otherwise open in its place. */
export function Drops() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
      const ifFiles = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (!document.querySelector("dialog:modal")) handle(event);
      };
      addEventListener(type, ifFiles, { signal: stop.signal });
    };
    on("dragover", () => setOver(true));
    on("dragleave", (event) => setOver(event.relatedTarget !== null));
    on("drop", (event) => {
      setOver(false);
      take([...(event.dataTransfer?.files ?? [])]);
    });
    return () => stop.abort();
  }, []);
  if (!over) return null;
  return (
    <div class="gm-drop">
      <Upload size={40} aria-hidden />
      Drop a map to add a scene, or a CSV file to add to the bestiary
    </div>
  );
}
