import { Copy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { IconButton } from "./Button";
import { Field } from "./Field";
import { toast } from "./toast";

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
  /** More buttons for the link. */
  children?: ComponentChildren;
}

export function LinkField({ label, url, children }: LinkFieldProps) {
  return (
    <div class="link-field">
      <Field label={label}>
        <input type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <IconButton icon={Copy} label={`Copy: ${label}`} onClick={() => copyLink(url, label)} />
      {children}
    </div>
  );
}
