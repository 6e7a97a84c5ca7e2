import { ArrowLeft, Dices, Download, Maximize2, Plus, ScrollText } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { apiUrl, type JournalPages } from "../../connection";
import { Button, IconButton } from "../../ui/Button";
import { Problem } from "../../ui/Field";
import { openTab } from "../../ui/slots";
import { Contents, Rows } from "./Contents";
import { type Kind, makePage } from "./forms";
import { gmParts } from "./gmParts";
import { PageBody, usePage } from "./PageBody";
import { openPage } from "./PageDialog";
import { useAnswer } from "./store";

type Visit = { id: string; fresh?: boolean };
type Opening = { onOpen(id: string, fresh?: boolean): void };

function OpenPage({ id, fresh, onOpen, onBack }: Visit & Opening & { onBack(): void }) {
  const { view, error } = usePage(id, onBack, openTab.value === "journal");
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => bar.current?.querySelector("button")?.focus(), []);
  return (
    <>
      <div ref={bar} class="journal-bar">
        <IconButton icon={ArrowLeft} label="Back" onClick={onBack} />
        <h3>{view?.heading.title ?? "Loading…"}</h3>
        <IconButton icon={Maximize2} label="Open it large" onClick={() => openPage(id)} />
      </div>
      {error && !view && <Problem>{error.message}</Problem>}
      {view && <PageBody view={view} fresh={fresh} onOpen={onOpen} onClose={onBack} />}
    </>
  );
}

function Index({ active, onOpen }: Opening & { active: boolean }) {
  const [typed, setTyped] = useState("");
  const search = typed.trim();
  const { data, error } = useAnswer<JournalPages>("journal/", { active, search });
  const make = (kind: Kind) => makePage({ kind, onMade: (id) => onOpen(id, kind === "page") });
  const Import = gmParts.value?.Import;
  const List = search ? Rows : Contents;
  return (
    <div class="journal-index" hidden={!active}>
      <div class="row">
        <Button small kind="primary" icon={Plus} onClick={() => make("page")}>
          New page
        </Button>
        <Button small icon={Dices} aria-label="New random table" onClick={() => make("table")}>
          Table
        </Button>
        <Button small icon={ScrollText} aria-label="Draft a recap" onClick={() => make("recap")}>
          Recap
        </Button>
      </div>
      <input
        type="search"
        aria-label="Search the journal"
        placeholder="Search"
        maxLength={200}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {error && <Problem>{error.message}</Problem>}
      {data && <List pages={data.pages} onOpen={onOpen} />}
      {data?.pages.length === 0 && (
        <p class="soft">{search ? "No page has those words." : "No pages yet. Start one."}</p>
      )}
      <div class="row">
        {Import && <Import />}
        <a class="button small quiet" href={apiUrl("journal/export/")} download>
          <Download size={16} aria-hidden /> Export as Markdown
        </a>
      </div>
    </div>
  );
}

export function JournalPanel() {
  const [trail, setTrail] = useState<Visit[]>([]);
  const visit = trail.at(-1);
  const onOpen = (id: string, fresh = false) =>
    setTrail((old) => [
      ...old.filter((one) => one.id !== id).map(({ id }) => ({ id })),
      { id, fresh },
    ]);
  const onBack = () => setTrail((old) => old.filter(({ id }) => id !== visit?.id));
  return (
    <>
      <Index active={!visit && openTab.value === "journal"} onOpen={onOpen} />
      {visit && <OpenPage key={visit.id} {...visit} onOpen={onOpen} onBack={onBack} />}
    </>
  );
}
