import { QrCode } from "lucide-preact";
import type { Link } from "../../connection";
import { IconButton } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/LinkField";
import { campaign } from "../campaign";
import { Hint } from "../controls/Hint";
import { Warnings } from "../controls/Warnings";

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
