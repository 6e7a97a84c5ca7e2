/** A moment of the replay as an address: `?replay=SEQ&side=SIDE`. */
import type { Replayed } from "../../connection";
import { Dialog, openDialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/LinkField";
import { openReplay } from "./playback";

/** Opens the moment that the page's address names, if it names one. */
export function followLink(): void {
  const query = new URLSearchParams(location.search);
  const seq = query.get("replay") ?? "";
  if (/^\d{1,15}$/.test(seq)) openReplay(Number(seq), query.get("side"));
}

/** So that a reload stays at the table. */
export function forgetLink(): void {
  const address = new URL(location.href);
  for (const name of ["replay", "side"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}

export function showLinkTo({ seq, side }: Replayed): void {
  const query = new URLSearchParams({ replay: String(seq), ...(side && { side }) });
  openDialog((close) => (
    <Dialog title="Link to this moment" onClose={close}>
      <LinkField label="Link" url={`${location.origin}${location.pathname}?${query}`} />
      <p class="soft">
        It opens for anybody with a seat here, and shows each only what they may know.
      </p>
    </Dialog>
  ));
}
