/** A page over the table. There is only ever one, which turns to each page that is opened. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, type JournalPages } from "../../connection";
import { Dialog, openDialog } from "../../ui/Dialog";
import { toast } from "../../ui/toast";
import { PageBody, usePage } from "./PageBody";
import { saying } from "./store";

const opened = signal<string | null>(null);

function PageDialog({ close }: { close(): void }) {
  const id = opened.value ?? "";
  const onClose = () => {
    close();
    opened.value = null;
  };
  const { view, error } = usePage(id, onClose, !!id);
  useEffect(() => {
    if (view || !error) return;
    toast(error.message, { kind: "danger" });
    onClose();
  }, [error]);
  if (!view) return null;
  return (
    <Dialog title={view.heading.title} wide onClose={onClose}>
      <PageBody key={id} view={view} onOpen={openPage} onClose={onClose} onLeave={onClose} />
    </Dialog>
  );
}

export function openPage(id: string): void {
  const isOpen = opened.peek() !== null;
  opened.value = id;
  if (!isOpen) openDialog((close) => <PageDialog close={close} />);
}

/** Opens the handout that a line of the log names. */
export async function openHandout(line: string): Promise<void> {
  const answer = await saying(api<JournalPages>("journal/"));
  const handout = answer?.pages.findLast(
    ({ id, title }) => id.startsWith("handout-") && line.includes(`“${title}”`),
  );
  if (handout) openPage(handout.id);
  else if (answer) toast("That page is deleted, or not shared with you.");
}
