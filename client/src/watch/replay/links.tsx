import { Copy } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Replayed } from "../../connection";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { openReplay } from "./player";

/** Opens the moment that the page's address names, if it names one. */
export function followLink(): void {
  const query = new URLSearchParams(location.search);
  const seq = query.get("replay") ?? "";
  if (/^\d{1,15}$/.test(seq)) openReplay(Number(seq), query.get("side"));
}

export function LinkDialog({ past, close }: { past: Replayed; close(): void }) {
  const box = useRef<HTMLInputElement>(null);
  const query = new URLSearchParams({
    replay: String(past.seq),
    ...(past.side && { side: past.side }),
  });
  const link = `${location.origin}${location.pathname}?${query}`;
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      close();
      toast("The link is copied.", { kind: "good" });
    } catch {
      // There is no clipboard over plain HTTP.
      box.current?.select();
      toast("The link is selected: copy it from there.");
    }
  }
  return (
    <Dialog title="Link to this moment" onClose={close}>
      <Field
        label="Link"
        hint="It opens for anybody with a seat here, and shows each only what they may know."
      >
        <input ref={box} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <footer class="buttons">
        <Button kind="primary" icon={Copy} onClick={copy}>
          Copy
        </Button>
      </footer>
    </Dialog>
  );
}
