import { useEffect, useState } from "preact/hooks";
import { api, you } from "../../connection";
import { Dialog } from "../../ui/Dialog";
import { Problem, TextField } from "../../ui/Field";

export function OtherDevice({ close }: { close(): void }) {
  const [link, setLink] = useState<{ url: string; qr: string } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    api<typeof link>(`seats/${you.peek()?.seat}/link/`, { method: "POST" }).then(setLink, (error) =>
      setProblem(error.message),
    );
  }, []);
  return (
    <Dialog title="Your seat on another device" onClose={close}>
      <p>Scan the code or open the link there. Keep it to yourself: whoever has it plays as you.</p>
      {problem && <Problem>{problem}</Problem>}
      {link && (
        <>
          <img class="seat-code" src={link.qr} alt="The link as a QR code" />
          <TextField
            label="Your link"
            readOnly
            value={link.url}
            onChange={() => {}}
            onFocus={(event) => event.currentTarget.select()}
          />
        </>
      )}
    </Dialog>
  );
}
