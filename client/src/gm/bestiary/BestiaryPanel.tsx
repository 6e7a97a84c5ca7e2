import { ClipboardPaste, Plus, SearchX, Skull, Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { cellWord } from "../../board";
import { apiUrl, page } from "../../connection";
import { blankSheet } from "../../panels/sheet/summary";
import { systemClient } from "../../systems";
import { Button } from "../../ui/Button";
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
import { BringButton } from "../party/BringButton";
import { lacksFirstParty } from "../party/heroes";
import { putDown } from "../rail";
import { inCharge, whyNotInCharge } from "../table";
import { editBeast } from "./BeastDialog";
import { BeastRow } from "./BeastRow";
import { Facets, fits, type Wanted } from "./Facets";
import { importBestiary } from "./ImportDialog";
import { pasteStatBlock } from "./PasteDialog";
import { addOne, inHand, inWords, placeHidden } from "./placing";
import { published, publishedBeast } from "./published";
import { type Beast, bestiary, imported, keyOf, matches } from "./store";

/** A long list is slow to draw and no help to read: the search finds the rest. */
const LISTED = 200;
const LONGEST_NAME = 80;

/** What a search finds, by name. */
const search = (all: Beast[], words: string, wanted: Wanted) =>
  all
    .filter((beast) => fits(beast, wanted) && matches(beast, words))
    .sort((a, b) => a.sheet.name.localeCompare(b.sheet.name));

/** The one of just that name, else the first whose name begins so, else the first. */
function likeliest(found: Beast[], words: string): Beast | undefined {
  const typed = words.trim().toLowerCase();
  // In order of name, an exact match comes before all others that begin with it.
  return found.find(({ sheet }) => sheet.name.toLowerCase().startsWith(typed)) ?? found[0];
}

/** A foe that has nothing but its name. */
function blankToken(words: string): Beast | undefined {
  const name = words.trim().slice(0, LONGEST_NAME);
  return name ? { side: "foes", sheet: { ...blankSheet(), name } } : undefined;
}

function Rows({ isEmpty, found, blank }: { isEmpty: boolean; found: Beast[]; blank?: Beast }) {
  // The party is placed once, and has a button of its own.
  const sides = [...new Set(found.map(({ side }) => side))].sort(
    (a, b) => Number(a === "party") - Number(b === "party"),
  );
  if (isEmpty && !blank) {
    return (
      <Empty icon={Skull} title="The bestiary is empty">
        Type a name above for a blank token, make a new creature, or import a spreadsheet of them.
      </Empty>
    );
  }
  if (!found.length) {
    return (
      <>
        {blank && (
          <ul class="list">
            <BeastRow beast={blank} />
          </ul>
        )}
        {!isEmpty && (
          <Empty icon={SearchX} title="Nothing matches">
            Try a name, {systemClient.value?.statBlocks?.outline ? "a type" : "a size, a side"} or a
            tag.
          </Empty>
        )}
      </>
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
            <BeastRow key={beast.id} beast={beast} />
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
              <BeastRow key={keyOf(beast)} beast={beast} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function howToPlace(): string {
  const [hand, cell] = [inHand(), cellWord.value];
  if (hand?.isGroup) {
    const sheets = hand.kinds.flatMap(({ beast, count }) => Array(count).fill(beast.sheet));
    const strength = systemClient.value?.statBlocks?.strength?.(sheets) ?? "";
    return `Pick a ${cell} for ${inWords(hand)}. ${strength}`;
  }
  if (hand) return `Pick a ${cell} for each ${inWords(hand)}.`;
  if (lacksFirstParty.value) return "No heroes are here yet.";
  return `Pick a creature and then a ${cell}, or drag it there. With +, gather a group first.`;
}

function HowToPlace() {
  const hand = inHand();
  return (
    <div class="gm-placing">
      <div aria-live="polite">
        <Hint>{whyNotInCharge() ?? howToPlace()}</Hint>
      </div>
      {hand ? (
        <Button small kind={hand.isGroup ? undefined : "primary"} onClick={putDown}>
          {hand.isGroup ? "Cancel" : "Done"}
        </Button>
      ) : (
        lacksFirstParty.value && <BringButton urgent />
      )}
    </div>
  );
}

export function BestiaryPanel() {
  const [words, setWords] = useState("");
  const [wanted, setWanted] = useState<Wanted>({});
  const outline = systemClient.value?.statBlocks?.outline;
  const own = useFetched(bestiary, "bestiary")?.entries;
  const isOpen = openTab.value === "bestiary";
  useEffect(() => {
    if (outline && isOpen && !published.data.value) published.refresh();
  }, [outline, isOpen]);
  const listed = outline ? published.data.value?.sheets : [];
  const all = own && (own.length || listed) && [...own, ...(listed ?? []).map(publishedBeast)];
  const last = imported.value;
  const [found, blank] = [search(all || [], words, wanted), blankToken(words)];
  const gather = () => {
    const beast = blank && own && listed && inCharge.value && (likeliest(found, words) ?? blank);
    if (beast) addOne(beast);
  };
  return (
    <>
      <Search
        label="Search the bestiary"
        placeholder="Search, and Enter adds to a group"
        value={words}
        onChange={setWords}
        onEnter={gather}
      />
      {all && <Facets all={all} wanted={wanted} onChange={setWanted} />}
      <HowToPlace />
      <div class="gm-scroll">
        {all && <Rows isEmpty={!all.length} found={found} blank={blank} />}
      </div>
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
        {outline && (
          <Button small icon={ClipboardPaste} onClick={() => pasteStatBlock(outline)}>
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
