import { signal } from "@preact/signals";
import { FileText } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { api, type Handouts, type HandoutView, onFrame } from "../../connection";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Empty } from "../../ui/Empty";
import { Problem } from "../../ui/Field";
import { addSideTab, openTab } from "../../ui/slots";
import { toast } from "../../ui/toast";
import { HandoutPage } from "./HandoutPage";

const handouts = signal<HandoutView[] | null>(null);
const problem = signal<string | null>(null);
const unread = signal(0);

async function fetchHandouts(): Promise<void> {
  try {
    handouts.value = (await api<Handouts>("handouts/")).handouts;
    problem.value = null;
  } catch (error) {
    problem.value = (error as Error).message;
  }
}

function read(handout: HandoutView): void {
  unread.value = 0;
  openDialog((close) => (
    <Dialog title={handout.title} wide onClose={close}>
      <HandoutPage handout={handout} />
    </Dialog>
  ));
}

function HandoutsPanel() {
  const open = openTab.value === "handouts";
  useEffect(() => {
    if (!open) return;
    unread.value = 0;
    void fetchHandouts();
  }, [open]);
  if (problem.value) return <Problem>{problem.value}</Problem>;
  if (!handouts.value) return <p class="soft">Loading…</p>;
  if (!handouts.value.length) {
    return (
      <Empty icon={FileText} title="No handouts yet">
        Letters, maps and pictures that the GM shares with you are kept here.
      </Empty>
    );
  }
  return (
    <div class="list">
      {handouts.value.map((handout) => (
        <Button
          key={handout.id}
          kind="quiet"
          class="listed"
          icon={FileText}
          onClick={() => read(handout)}
        >
          <span>{handout.title}</span>
        </Button>
      ))}
    </div>
  );
}

export function installHandouts(): void {
  addSideTab({
    id: "handouts",
    label: "Handouts",
    icon: FileText,
    Panel: HandoutsPanel,
    badge: () => unread.value,
  });
  onFrame("update", async ({ events }) => {
    const shared = events.find(({ type }) => type === "handout");
    if (!shared) return;
    unread.value++;
    await fetchHandouts();
    const handout = handouts.peek()?.findLast(({ title }) => shared.text.includes(`“${title}”`));
    toast(shared.text, { action: handout && { label: "Read it", run: () => read(handout) } });
  });
}
