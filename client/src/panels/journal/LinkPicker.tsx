import { Contact, FileText, Map as MapIcon, Skull } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { LinkTarget, LinkTargets } from "../../connection";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Problem, TextField } from "../../ui/Field";
import { useAnswer } from "./store";

const ICONS = { page: FileText, character: Contact, monster: Skull, scene: MapIcon };
const SHOWN = 30;

const linkTo = ({ kind, name }: LinkTarget) => `[[${kind === "page" ? "" : `${kind}:`}${name}]]`;

function LinkPicker({ onPick, onClose }: { onPick(link: string): void; onClose(): void }) {
  const [search, setSearch] = useState("");
  const { data, error } = useAnswer<LinkTargets>("journal/links/");
  const found = data?.targets.filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const pick = (target?: LinkTarget) => {
    if (!target) return;
    onClose();
    // Until the dialog is gone, the box behind it cannot take the focus.
    setTimeout(() => onPick(linkTo(target)));
  };
  // Enter may come before the list does.
  const [entered, setEntered] = useState(false);
  useEffect(() => {
    if (!entered || !found) return;
    setEntered(false);
    pick(found[0]);
  }, [entered, data]);
  return (
    <Dialog title="Link to" onClose={onClose}>
      <TextField
        label="Name"
        value={search}
        onChange={setSearch}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          setEntered(true);
        }}
      />
      {error && <Problem>{error.message}</Problem>}
      {found?.length === 0 && <p class="soft">Nothing has that name.</p>}
      <div class="list">
        {found?.slice(0, SHOWN).map((target) => (
          <Button
            key={target.kind + target.id}
            kind="quiet"
            class="listed"
            icon={ICONS[target.kind]}
            onClick={() => pick(target)}
          >
            <span>{target.name}</span>
            <small class="soft">{target.kind}</small>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function pickLink(onPick: (link: string) => void): void {
  openDialog((close) => <LinkPicker onPick={onPick} onClose={close} />);
}
