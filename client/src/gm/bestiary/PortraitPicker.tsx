import { ImagePlus, Shapes } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { portraitNames, portraitUrl } from "../../board";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Portrait } from "../../ui/Portrait";
import { FileButton, PICTURES } from "../controls/FileButton";
import { Hint } from "../controls/Hint";
import { Search } from "../controls/Search";
import { CropDialog } from "./CropDialog";

function IconDialog({ onPick, onClose }: { onPick(portrait: string): void; onClose(): void }) {
  const [names, setNames] = useState<string[] | null>(null);
  const [search, setSearch] = useState("");
  useEffect(() => {
    portraitNames().then(setNames, () => setNames([]));
  }, []);
  const spoken = (name: string) => name.replaceAll("-", " ");
  const found = names?.filter((name) => spoken(name).includes(search.trim().toLowerCase()));
  return (
    <Dialog title="Built-in pictures" onClose={onClose}>
      <Search label="Search the pictures" value={search} onChange={setSearch} />
      <div class="gm-icons">
        {found?.map((name) => (
          <button
            key={name}
            type="button"
            title={spoken(name)}
            onClick={() => {
              onPick(`icon:${name}`);
              onClose();
            }}
          >
            <img src={portraitUrl(`icon:${name}`) ?? ""} alt={spoken(name)} loading="lazy" />
          </button>
        ))}
      </div>
      {found?.length === 0 && <Hint>No picture has that name. You can upload your own.</Hint>}
    </Dialog>
  );
}

export function PortraitPicker(props: { value: string; onChange(value: string): void }) {
  const { value, onChange } = props;
  const choose = () => openDialog((close) => <IconDialog onPick={onChange} onClose={close} />);
  const crop = (file: File) =>
    openDialog((close) => <CropDialog file={file} onPick={onChange} onClose={close} />);
  return (
    <fieldset class="row" aria-label="Portrait">
      <Portrait name="?" side="neutral" size="large" src={portraitUrl(value)} />
      <Button small icon={Shapes} onClick={choose}>
        Choose a picture
      </Button>
      <FileButton small icon={ImagePlus} accept={PICTURES} onFile={crop}>
        Upload a portrait
      </FileButton>
      {value && (
        <Button small kind="quiet" onClick={() => onChange("")}>
          No picture
        </Button>
      )}
    </fieldset>
  );
}
