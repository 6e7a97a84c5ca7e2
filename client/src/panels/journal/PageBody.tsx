import { ArchiveRestore, Check, Pencil, Presentation, Trash2, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, type PageHeading, type PageView, role } from "../../connection";
import { Button, IconButton } from "../../ui/Button";
import { confirmed } from "../../ui/FormDialog";
import { toast } from "../../ui/toast";
import { Editor } from "./Editor";
import { sharePage } from "./forms";
import { Reading } from "./Reading";
import { sharedText } from "./sharedText";
import { sharingOf } from "./sharing";
import { changePage, reasonAgainst, refresh, saying, useAnswer } from "./store";

/** The page as it now is. `onGone` is called once it is no longer this seat's to read. */
export function usePage(id: string, onGone: () => void, active = true) {
  const { data, error } = useAnswer<PageView>(`journal/${id}/`, { page: id, active });
  const gone = error?.status === 404;
  useEffect(() => {
    if (!gone) return;
    toast("That page is deleted, or not shared with you.");
    onGone();
  }, [gone]);
  return { view: data?.heading.id === id ? data : undefined, error: gone ? undefined : error };
}

const restore = (id: string) => saying(changePage(id, { deleted: false }));

function InTheBin({ heading: { id, title }, onClose }: { heading: PageHeading; onClose(): void }) {
  const erase = () => api(`journal/${id}/`, { method: "DELETE" }).then(onClose).finally(refresh);
  return (
    <div class="row">
      <Button small kind="primary" icon={ArchiveRestore} onClick={() => restore(id)}>
        Restore
      </Button>
      <Button
        small
        kind="danger"
        icon={Trash2}
        onClick={() =>
          confirmed("Delete for good", `“${title}” cannot be got back.`, () =>
            reasonAgainst(erase()),
          )
        }
      >
        Delete for good
      </Button>
    </div>
  );
}

interface PageBodyProps {
  view: PageView;
  /** It starts in the editor. */
  fresh?: boolean;
  onOpen(page: string): void;
  onClose(): void;
  onLeave?(): void;
}

export function PageBody({ view, fresh = false, onOpen, onClose, onLeave }: PageBodyProps) {
  const { heading } = view;
  const { id, title, deleted, may_write, sharing } = heading;
  const [editing, setEditing] = useState(fresh);
  const saved = () =>
    Promise.all(
      ["", ...view.passages.map((one) => one.id)].map((one) => sharedText(id, one).sync()),
    );
  const finish = async () => {
    setEditing(false);
    await saved();
    refresh();
  };
  const show = async () => {
    await saved();
    const shown = await saying(api(`journal/${id}/show/`, { method: "POST" }).then(() => true));
    if (shown) toast(`“${title}” is on the players’ screens, and is everybody’s now.`);
  };
  const remove = async () => {
    await saved();
    if (!(await saying(changePage(id, { deleted: true })))) return;
    onClose();
    toast(`“${title}” is in the bin.`, { action: { label: "Undo", run: () => restore(id) } });
  };
  return (
    <>
      {deleted ? (
        <InTheBin heading={heading} onClose={onClose} />
      ) : (
        <div class="journal-bar">
          <small class="soft">{sharingOf(heading)}</small>
          {role.value === "gm" && (
            <IconButton icon={Presentation} label="Show to everybody now" onClick={show} />
          )}
          {sharing && (
            <>
              <IconButton
                icon={Users}
                label="Name and sharing"
                onClick={() => sharePage(heading)}
              />
              <IconButton icon={Trash2} label="Delete the page" onClick={remove} />
            </>
          )}
          {(may_write || editing) && (
            <Button
              small
              kind={editing ? "primary" : undefined}
              icon={editing ? Check : Pencil}
              onClick={editing ? finish : () => setEditing(true)}
            >
              {editing ? "Done" : "Write"}
            </Button>
          )}
        </div>
      )}
      {editing ? <Editor view={view} /> : <Reading view={view} onOpen={onOpen} onLeave={onLeave} />}
    </>
  );
}
