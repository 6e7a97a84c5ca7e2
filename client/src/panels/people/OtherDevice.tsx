import { useEffect, useState } from "preact/hooks";
import { api, type Link, you } from "../../connection";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Field";
import { LinkField } from "../../ui/LinkField";

export function OtherDevice({ close }: { close(): void }) {
  const [link, setLink] = useState<Link | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    api<Link>(`seats/${you.peek()?.seat}/link/`, { method: "POST" }).then(setLink, (error) =>
      setProblem(error.message),
    );
  }, []);
  return (
    <Dialog title="Your seat on another device" onClose={close}>
      <p>Scan the code or open the link there. Keep it to yourself: whoever has it plays as you.</p>
      {problem && <Problem>{problem}</Problem>}
      {!link && !problem && <progress aria-label="Making the link" />}
      {link && (
        <>
          <img class="seat-code" src={link.qr} alt="The link as a QR code" />
          <LinkField label="Your link" url={link.url} />
        </>
      )}
    </Dialog>
  );
}
