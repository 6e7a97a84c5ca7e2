import { signal } from "@preact/signals";
import { Contact } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { live } from "../../connection";
import { addCreatureItem, addSideTab, openTab } from "../../ui/slots";
import { loadParts, openCharacter } from "./opening";
import { characterOf, followCharacters } from "./store";

const loaded = signal<ComponentType | null>(null);

function Panel() {
  const open = openTab.value === "characters";
  useEffect(() => {
    if (!open) return;
    void loadParts().then((parts) => {
      loaded.value = parts?.CharactersPanel ?? null;
    });
  }, [open]);
  const Loaded = loaded.value;
  return Loaded ? <Loaded /> : <p class="soft">Loading…</p>;
}

export function installCharacters(): void {
  followCharacters();
  addSideTab({
    id: "characters",
    label: "Characters",
    icon: Contact,
    key: "shift+c",
    Panel,
    badge: () => live.value?.view.gm?.proposals ?? 0,
    order: 2,
  });
  addCreatureItem({
    label: "Open character",
    icon: Contact,
    run: (token) => openCharacter(characterOf(token)?.id ?? ""),
    when: (token) => !!characterOf(token),
    order: 0,
  });
}
