/** What the campaign's game system declares. */
import { signal } from "@preact/signals";
import { api } from "./http";
import { onJoin } from "./socket";
import type { Manifest } from "./wire";

/** Null for a moment after the page opens. It never changes afterwards. */
export const manifest = signal<Manifest | null>(null);

/** Fetches it now and, for as long as that fails, each time that the line comes back. */
export function loadManifest(): void {
  let asking = Promise.resolve();
  const attempt = async () => {
    if (!manifest.peek()) manifest.value = await api<Manifest>("system/").catch(() => null);
  };
  const ask = () => {
    asking = asking.then(attempt);
  };
  ask();
  onJoin(ask);
}
