/** The campaign's pictures, by name and folder. */
import { ImagePlus, Images, Pencil, SearchX, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Point } from "../../board";
import { apiUrl, type NewUpload, type Picture } from "../../connection";
import { IconButton } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { Problem, Select, TextField } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { FileButton, PICTURES } from "../controls/FileButton";
import { Search } from "../controls/Search";
import { reasonFor } from "../failures";
import { sendFile } from "../jobs/files";
import { problemWith } from "../orders";
import { gm } from "../table";
import "./pictures.css";

/** `size` is in pixels. */
type Choose = (id: string, name: string, size: Point) => void;

const library = () =>
  Object.entries(gm.value?.pictures ?? {}).sort(([, a], [, b]) => a.name.localeCompare(b.name));
const folders = () =>
  [...new Set(library().map(([, { folder }]) => folder))].filter(Boolean).sort();

function Filing({ id, picture, onClose }: { id: string; picture: Picture; onClose(): void }) {
  const [name, setName] = useState(picture.name);
  const [folder, setFolder] = useState(picture.folder);
  const save = () =>
    problemWith({ type: "put_picture", id, picture: { name: name.trim(), folder: folder.trim() } });
  return (
    <FormDialog title="Rename or move" verb="Save" onSubmit={save} onClose={onClose}>
      <TextField label="Name" required maxLength={80} value={name} onChange={setName} />
      <TextField
        label="Folder"
        hint="A new name makes a new folder."
        list="picture-folders"
        maxLength={80}
        value={folder}
        onChange={setFolder}
      />
      <datalist id="picture-folders">
        {folders().map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </FormDialog>
  );
}

function Library({ verb, onChoose, onClose }: { verb: string; onChoose: Choose; onClose(): void }) {
  const [query, setQuery] = useState("");
  const [opened, open] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const folder = folders().includes(opened) ? opened : "";
  const words = query.toLowerCase().split(/\s+/);
  const found = library().filter(([, each]) => {
    const text = `${each.name} ${each.folder}`.toLowerCase();
    return (!folder || each.folder === folder) && words.every((word) => text.includes(word));
  });
  const add = async (file: File) => {
    const name = file.name.replace(/\.\w+$/, "").slice(0, 80) || "Picture";
    const filed = ({ id }: NewUpload) =>
      problemWith({ type: "put_picture", id, picture: { name, folder } });
    setQuery("");
    setProblem(await sendFile<NewUpload>("uploads/", file).then(filed, reasonFor));
  };
  const choose = (id: string, name: string, button: HTMLElement) => {
    const image = button.querySelector("img");
    onChoose(id, name, [image?.naturalWidth || 1, image?.naturalHeight || 1]);
    onClose();
  };
  return (
    <Dialog title="Your pictures" wide onClose={onClose}>
      <div class="stack">
        <div class="picture-bar">
          <Search label="Search the pictures" value={query} onChange={setQuery} />
          <Select
            name="Folder"
            value={folder}
            options={[["", "All folders"], ...folders().map((each) => [each, each] as const)]}
            onChange={open}
          />
          <FileButton icon={ImagePlus} accept={PICTURES} onFile={add}>
            Add a picture
          </FileButton>
        </div>
        {problem && <Problem>{problem}</Problem>}
        {!library().length && (
          <Empty icon={Images} title="No pictures yet">
            Add one of a cart, a rug or a roof. A clear background stays clear.
          </Empty>
        )}
        {library().length > 0 && !found.length && <Empty icon={SearchX} title="Nothing matches" />}
        <ul class="pictures">
          {found.map(([id, picture]) => (
            <li key={id}>
              <button
                type="button"
                aria-label={`${verb} ${picture.name}`}
                onClick={(click) => choose(id, picture.name, click.currentTarget)}
              >
                <img src={apiUrl(`uploads/${id}/`)} alt="" loading="lazy" />
              </button>
              <div class="gm-line">
                <span class="gm-grow">
                  <strong>{picture.name}</strong>
                  <small>{picture.folder}</small>
                </span>
                <IconButton
                  icon={Pencil}
                  label={`Rename or move ${picture.name}`}
                  onClick={() =>
                    openDialog((close) => <Filing id={id} picture={picture} onClose={close} />)
                  }
                />
                <IconButton
                  icon={Trash2}
                  label={`Delete ${picture.name}`}
                  onClick={async ({ detail }) =>
                    detail < 2 && setProblem(await problemWith({ type: "remove_picture", id }))
                  }
                />
              </div>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

export function openLibrary(onChoose: Choose, verb = "Place"): void {
  openDialog((close) => <Library verb={verb} onChoose={onChoose} onClose={close} />);
}
