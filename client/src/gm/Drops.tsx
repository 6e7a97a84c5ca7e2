import { Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { importBestiary } from "./bestiary/ImportDialog";
import { addMap, askingForPicture, setPicture } from "./scenes/adding";
import { addSound, isSound } from "./sound/library";

const SPREADSHEET = /\.(csv|tsv)$/i;

const isPicture = (file: File) => file.type.startsWith("image/");
const stem = (file: File) => file.name.replace(/\.\w+$/, "");

/** A picture goes to a map that needs one: its namesake, the only one dropped, or the one asking. */
async function take(dropped: File[]): Promise<void> {
  dropped.filter(isSound).forEach(addSound);
  const files = dropped.filter((each) => !isSound(each));
  const pictures = files.filter(isPicture);
  const asking = files.length === 1 ? askingForPicture() : null;
  if (asking && pictures[0]) return setPicture(pictures[0], asking.id);
  for (const file of files.filter((each) => !isPicture(each))) {
    if (SPREADSHEET.test(file.name)) {
      await importBestiary(file);
      continue;
    }
    const added = await addMap(file);
    const own = pictures.find((each) => files.length === 2 || stem(each) === stem(file));
    if (!own || !added?.summary.needs_picture) continue;
    pictures.splice(pictures.indexOf(own), 1);
    await setPicture(own, added.id);
  }
  for (const picture of pictures) await addMap(picture);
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
      {askingForPicture()
        ? "Drop this map’s picture to lay it under the walls"
        : "Drop a map to add a scene, a sound to keep it, or a CSV file to add to the bestiary"}
    </div>
  );
}
