import { BookOpenText, ClipboardPaste, Pencil, Plus, SearchX, Skull, Upload } from "lucide-preact";
import { useEffect, useId, useState } from "preact/hooks";
import { cellWord } from "../../board";
import { apiUrl, healthName, page } from "../../connection";
import { Face } from "../../panels/creature/Face";
import { blankSheet, figuresOf } from "../../panels/sheet/summary";
import { systemClient } from "../../systems";
import { Button, IconButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Problem, Toggle } from "../../ui/Field";
import { openTab } from "../../ui/slots";
import { capital } from "../../ui/words";
import { bound } from "../controls/bound";
import { FileButton } from "../controls/FileButton";
import { Hint } from "../controls/Hint";
import { Search } from "../controls/Search";
import { useFetched } from "../fetched";
import { DownloadButton } from "../jobs/DownloadButton";
import { putDown } from "../rail";
import { inCharge, whyNotInCharge } from "../table";
import { editBeast } from "./BeastDialog";
import { Facets, fits, type Wanted } from "./Facets";
import { importBestiary } from "./ImportDialog";
import { pasteStatBlock } from "./PasteDialog";
import { inHand, isInHand, placeHidden, startDrag, toggleInHand } from "./placing";
import { published, publishedBeast } from "./published";
import { hasStatBlock, openBeast } from "./StatBlockDialog";
import { type Beast, bestiary, imported, keyOf, matches } from "./store";

/** A long list is slow to draw and no help to read: the search finds the rest. */
const LISTED = 200;
/** Of the system’s own, as many as fit on a row. */
const FIGURES = 1;

function summaryOf({ sheet }: Beast): string {
  const { size = "medium", max_health = 10 } = sheet;
  return (
    systemClient.value?.statBlocks?.summary(sheet) ??
    [capital(size), `${max_health} ${healthName()}`, ...figuresOf(sheet).slice(0, FIGURES)].join(
      " · ",
    )
  );
}

function Row({ beast }: { beast: Beast }) {
  const { name, portrait = "" } = beast.sheet;
  const facts = useId();
  return (
    <li class="gm-line">
      <button
        type="button"
        class="gm-pick"
        aria-describedby={facts}
        aria-pressed={isInHand(beast)}
        disabled={!inCharge.value}
        draggable
        onDragStart={(event) => startDrag(beast, event)}
        onClick={() => toggleInHand(beast)}
      >
        <Face of={{ name, portrait, side: beast.side }} />
        <span class="gm-grow">
          <strong>
            <span class="visually-hidden">Place </span>
            {name}
          </strong>
          <small id={facts} aria-hidden>
            {summaryOf(beast)}
          </small>
        </span>
      </button>
      <IconButton
        icon={hasStatBlock(beast) ? BookOpenText : Pencil}
        label={`${hasStatBlock(beast) ? "Read" : "Edit"} ${name}`}
        onClick={() => openBeast(beast)}
      />
    </li>
  );
}

function Rows({ all, search, wanted }: { all: Beast[]; search: string; wanted: Wanted }) {
  const found = all
    .filter((beast) => fits(beast, wanted) && matches(beast, search))
    .sort((a, b) => a.sheet.name.localeCompare(b.sheet.name));
  const sides = [...new Set(["party", ...found.map(({ side }) => side)])];
  if (!all.length) {
    return (
      <Empty icon={Skull} title="The bestiary is empty">
        Make a new creature, or import a spreadsheet of them.
      </Empty>
    );
  }
  if (!found.length) {
    return (
      <Empty icon={SearchX} title="Nothing matches">
        Try a name, {systemClient.value?.statBlocks ? "a type" : "a size, a side"} or a tag.
      </Empty>
    );
  }
  const fromBook = found.filter((beast) => beast.published);
  const own = sides.map((side) => {
    const beasts = found.filter((beast) => beast.side === side && !beast.published);
    if (!beasts.length) return null;
    return (
      <section key={side} class="gm-section">
        <h3>{capital(side)}</h3>
        <ul class="list">
          {beasts.slice(0, LISTED).map((beast) => (
            <Row key={beast.id} beast={beast} />
          ))}
        </ul>
        {beasts.length > LISTED && <Hint>Search to find {beasts.length - LISTED} more.</Hint>}
      </section>
    );
  });
  return (
    <>
      {own}
      {fromBook.length > 0 && (
        <section class="gm-section">
          <h3>
            {published.data.value?.title}: {fromBook.length}
          </h3>
          <ul class="list gm-published">
            {fromBook.map((beast) => (
              <Row key={keyOf(beast)} beast={beast} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function HowToPlace() {
  const name = inHand()?.sheet.name;
  const how = name
    ? `Pick a ${cellWord.value} for each ${name}.`
    : `Drag a creature to the map, or pick it and then a ${cellWord.value}.`;
  return (
    <div class="gm-placing">
      <Hint>{whyNotInCharge() ?? how}</Hint>
      {name && (
        <Button small kind="primary" onClick={putDown}>
          Done
        </Button>
      )}
    </div>
  );
}

export function BestiaryPanel() {
  const [search, setSearch] = useState("");
  const [wanted, setWanted] = useState<Wanted>({});
  const blocks = systemClient.value?.statBlocks;
  const own = useFetched(bestiary, "bestiary")?.entries;
  const isOpen = openTab.value === "bestiary";
  useEffect(() => {
    if (blocks && isOpen && !published.data.value) published.refresh();
  }, [blocks, isOpen]);
  const listed = blocks ? published.data.value?.sheets : [];
  const all = own && (own.length || listed) && [...own, ...(listed ?? []).map(publishedBeast)];
  const last = imported.value;
  return (
    <>
      <Search label="Search the bestiary" value={search} onChange={setSearch} />
      {all && <Facets all={all} wanted={wanted} onChange={setWanted} />}
      <HowToPlace />
      <div class="gm-scroll">{all && <Rows all={all} search={search} wanted={wanted} />}</div>
      {last?.failed ? <Problem>{last.text}</Problem> : last && <p role="status">{last.text}</p>}
      <Toggle label="Place hidden from players" {...bound(placeHidden)} />
      <div class="gm-tight">
        <Button
          small
          icon={Plus}
          aria-label="New creature"
          onClick={() => editBeast({ side: "foes", sheet: blankSheet() })}
        >
          New
        </Button>
        {blocks && (
          <Button small icon={ClipboardPaste} onClick={() => pasteStatBlock(blocks.outline)}>
            Paste
          </Button>
        )}
        <FileButton small icon={Upload} accept=".csv,.tsv,.txt,.md,.json" onFile={importBestiary}>
          Import
        </FileButton>
        {["csv", "json"].map((as) => (
          <DownloadButton
            key={as}
            url={apiUrl("bestiary/export/", { as })}
            name={`${page.name} bestiary.${as}`}
          >
            {as.toUpperCase()}
          </DownloadButton>
        ))}
      </div>
    </>
  );
}
