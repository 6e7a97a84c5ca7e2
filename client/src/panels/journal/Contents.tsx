/** The list of pages, in their folders. */
import { FileText, Folder, Trash2 } from "lucide-preact";
import type { PageHeading } from "../../connection";
import { Button } from "../../ui/Button";
import { sharingOf } from "./sharing";

interface ListProps {
  pages: PageHeading[];
  onOpen(id: string): void;
}

/** With more pages than this, the folders start closed. */
const FEW = 30;

export function Rows({ pages, onOpen }: ListProps) {
  return (
    <div class="list">
      {pages.map((heading) => (
        <Button
          key={heading.id}
          kind="quiet"
          class="listed journal-row"
          icon={FileText}
          onClick={() => onOpen(heading.id)}
        >
          <span>
            <strong>{heading.title}</strong>
            <small class="soft">{heading.excerpt || sharingOf(heading)}</small>
          </span>
        </Button>
      ))}
    </div>
  );
}

function Level({ pages, depth, open, onOpen }: ListProps & { depth: number; open: boolean }) {
  const within = (heading: PageHeading) => heading.folder.split("/")[depth] ?? "";
  const inFolder = (name: string) => pages.filter((heading) => within(heading) === name);
  return (
    <>
      <Rows pages={inFolder("")} onOpen={onOpen} />
      {[...new Set(pages.map(within))].filter(Boolean).map((name) => (
        <details key={name} class="journal-folder" open={open}>
          <summary>
            <Folder size={16} aria-hidden /> {name}
          </summary>
          <Level pages={inFolder(name)} depth={depth + 1} open={open} onOpen={onOpen} />
        </details>
      ))}
    </>
  );
}

export function Contents({ pages, onOpen }: ListProps) {
  const kept = pages.filter(({ deleted }) => !deleted);
  const binned = pages.filter(({ deleted }) => deleted);
  return (
    <div>
      <Level pages={kept} depth={0} open={kept.length <= FEW} onOpen={onOpen} />
      {binned.length > 0 && (
        <details class="journal-folder">
          <summary>
            <Trash2 size={16} aria-hidden /> Bin
          </summary>
          <Rows pages={binned} onOpen={onOpen} />
        </details>
      )}
    </div>
  );
}
