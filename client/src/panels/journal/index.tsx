import { signal } from "@preact/signals";
import { BookOpen } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { onFrame, page } from "../../connection";
import { addSideTab, openTab } from "../../ui/slots";
import { toast } from "../../ui/toast";
import { loadParts, openPage } from "./opening";

const loaded = signal<ComponentType | null>(null);
const unread = signal(0);

function Panel() {
  const open = openTab.value === "journal";
  useEffect(() => {
    if (!open) return;
    unread.value = 0;
    void loadParts().then((parts) => {
      loaded.value = parts?.JournalPanel ?? null;
    });
  }, [open]);
  const Loaded = loaded.value;
  return Loaded ? <Loaded /> : <p class="soft">Loading…</p>;
}

function offer(text: string, run: () => void): void {
  if (openTab.peek() !== "journal") unread.value++;
  toast(text, { action: { label: "Read it", run } });
}

export function installJournal(): void {
  addSideTab({
    id: "journal",
    label: "Journal",
    icon: BookOpen,
    key: "shift+j",
    Panel,
    badge: () => unread.value,
    order: 3,
  });
  onFrame("journal", ({ page: id, show, shared }) => {
    if (id && show) void openPage(id);
    if (id && shared) offer(`“${shared}” is shared with you.`, () => openPage(id));
  });
  onFrame("update", ({ events }) => {
    const text = events.find(({ type }) => type === "handout")?.text;
    if (text && page.role === "player") {
      offer(text, async () => (await loadParts())?.openHandout(text));
    }
  });
}
