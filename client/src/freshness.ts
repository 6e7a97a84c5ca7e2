/** Keeps an open page true to its campaign when that is renamed, or comes back from elsewhere. */
import { effect } from "@preact/signals";
import { api, onFrame, page, root, status } from "./connection";

const ASK_AGAIN_MS = 4000;

export const usualTitle = () => `${page.name} · Sightline`;

/** A deleted campaign can be restored, and nothing tells a page that has no socket. */
function awaitReturn(): () => void {
  const ask = () =>
    api("").then(
      () => location.reload(),
      () => {},
    );
  const timer = setInterval(() => document.hidden || ask(), ASK_AGAIN_MS);
  return () => clearInterval(timer);
}

export function stayFresh(): void {
  onFrame("presence", ({ campaign_name, restored_at }) => {
    // The log, the tiles and all else that the page has gathered may be of a future that is gone.
    if ((restored_at ?? 0) > Number(root.dataset.restoredAt)) location.reload();
    if (campaign_name) page.name = campaign_name;
  });
  // A reset of the GPU blanks the board and every picture that is kept for it.
  addEventListener("contextrestored", () => location.reload(), { capture: true });
  effect(() => {
    document.title = usualTitle();
  });
  effect(() => (status.value === "gone" ? awaitReturn() : undefined));
}
