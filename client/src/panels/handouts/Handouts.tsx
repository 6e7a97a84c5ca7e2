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

/** Counts requests, so that a slow answer cannot bring back what a later one took away. */
let asked = 0;
let answered = 0;

async function fetchHandouts(): Promise<void> {
  const request = ++asked;
  try {
    const answer = await api<Handouts>("handouts/");
    if (request < answered) return;
    answered = request;
    handouts.value = answer.handouts;
    unread.value = Math.min(unread.value, answer.handouts.length);
    problem.value = null;
  } catch (error) {
    problem.value = (error as Error).message;
  }
}

/** Follows the GM's changes to the handout, and closes when it is no longer shared. */
function Reading({ id, close }: { id: string; close(): void }) {
  const handout = handouts.value?.find((each) => each.id === id);
  useEffect(() => {
    if (handout) return;
    toast("The GM has taken that handout back.");
    close();
  }, [handout]);
  if (!handout) return null;
  return (
    <Dialog title={handout.title} wide onClose={close}>
      <HandoutPage handout={handout} />
    </Dialog>
  );
}

function read({ id }: HandoutView): void {
  unread.value = 0;
  openDialog((close) => <Reading id={id} close={close} />);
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
  onFrame("handouts", fetchHandouts);
  onFrame("snapshot", () => handouts.peek() && fetchHandouts());
  onFrame("update", async ({ events }) => {
    const shared = events.find(({ type }) => type === "handout");
    if (!shared) return;
    unread.value++;
    await fetchHandouts();
    const handout = handouts.peek()?.findLast(({ title }) => shared.text.includes(`“${title}”`));
    toast(shared.text, { action: handout && { label: "Read it", run: () => read(handout) } });
  });
}
