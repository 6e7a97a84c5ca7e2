import { Pencil, Plus, SearchX, Skull, Upload } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { cellWord } from "../../board";
import { apiUrl, page } from "../../connection";
import { Face } from "../../panels/creature/Face";
import { blankSheet, figuresOf } from "../../panels/sheet/summary";
import { Button, IconButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Problem, Toggle } from "../../ui/Field";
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
import { importBestiary } from "./ImportDialog";
import { inHand, placeHidden, startDrag, toggleInHand } from "./placing";
import { type Beast, bestiary, imported, matches } from "./store";

/** A long list is slow to draw and no help to read: the search finds the rest. */
const LISTED = 200;
/** Of the system’s own, as many as fit on a row. */
const FIGURES = 1;

function Row({ beast }: { beast: Beast }) {
  const { name, portrait = "", size = "medium", max_health = 10 } = beast.sheet;
  const facts = useId();
  return (
    <li class="gm-line">
      <button
        type="button"
        class="gm-pick"
        aria-describedby={facts}
        aria-pressed={inHand()?.id === beast.id}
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
            {[
              capital(size),
              `${max_health} Health`,
              ...figuresOf(beast.sheet).slice(0, FIGURES),
            ].join(" · ")}
          </small>
        </span>
      </button>
      <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => editBeast(beast)} />
    </li>
  );
}

function Rows({ all, search }: { all: Beast[]; search: string }) {
  const found = all
    .filter((beast) => matches(beast, search))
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
        Try a name, a size, a side or a tag.
      </Empty>
    );
  }
  return sides.map((side) => {
    const beasts = found.filter((beast) => beast.side === side);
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
  const all = useFetched(bestiary, "bestiary")?.entries;
  const last = imported.value;
  return (
    <>
      <Search label="Search the bestiary" value={search} onChange={setSearch} />
      <HowToPlace />
      <div class="gm-scroll">{all && <Rows all={all} search={search} />}</div>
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
        <FileButton small icon={Upload} accept=".csv,.tsv,.txt,.json" onFile={importBestiary}>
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
