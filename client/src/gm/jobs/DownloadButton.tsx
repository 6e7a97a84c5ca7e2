import { Download } from "lucide-preact";
import { Button } from "../../ui/Button";
import { reported } from "../failures";
import { saveFile } from "./files";

export function DownloadButton({
  url,
  name,
  children,
}: {
  url: string;
  name: string;
  children: string;
}) {
  return (
    <Button
      small
      icon={Download}
      aria-label={`Download as ${children}`}
      onClick={() => reported(saveFile(url, name))}
    >
      {children}
    </Button>
  );
}
