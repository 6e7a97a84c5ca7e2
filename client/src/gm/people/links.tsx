import { Copy, QrCode } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { IconButton } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { campaign, type Link } from "../campaign";
import { Hint, Warnings } from "../parts";

/** Over plain HTTP, as on a home network, a browser offers only this older way. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

export async function copyLink(url: string, what: string): Promise<void> {
  const copied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  if (copied || copyByCommand(url)) toast(`${what} copied.`, { kind: "good" });
  else toast("This browser would not copy. Select the link and copy it by hand.");
}

interface LinkFieldProps {
  label: string;
  url: string;
  children?: ComponentChildren;
}

export function LinkField({ label, url, children }: LinkFieldProps) {
  return (
    <div class="gm-link">
      <Field label={label}>
        <input type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <IconButton icon={Copy} label={`Copy: ${label}`} onClick={() => copyLink(url, label)} />
      {children}
    </div>
  );
}

export function Reach() {
  const reach = campaign.data.value?.reach;
  if (reach === "network") return <Hint>These work for people on your own network.</Hint>;
  if (reach !== "this_computer") return null;
  const warning =
    "Only this computer can open these links. For friends, start the server with --host 0.0.0.0, or use a tunnel.";
  return <Warnings warnings={[warning]} />;
}

export function showLink(title: string, { url, qr }: Link, about: string): void {
  openDialog((close) => (
    <Dialog title={title} onClose={close}>
      <img class="gm-qr" src={qr} alt="The link as a QR code" />
      <LinkField label="Link" url={url} />
      <Hint>{about}</Hint>
      <Reach />
    </Dialog>
  ));
}

export function QrButton({ label, link }: { label: string; link: Link }) {
  const show = () => showLink(label, link, "Point a phone’s camera at it, then type a name.");
  return <IconButton icon={QrCode} label={`QR code: ${label}`} onClick={show} />;
}
