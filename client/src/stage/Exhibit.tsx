/** A picture or a page that the GM holds up. Each viewer may put it down, and pick it up again. */
import { computed, signal } from "@preact/signals";
import { Presentation, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { portraitUrl } from "../board";
import { api, type ExhibitedPage, page, replayed, view, viewpoint } from "../connection";
import { openPage } from "../panels/journal/opening";
import { act } from "../tools/act";
import { Button, IconButton } from "../ui/Button";
import { takeIdleFocus } from "../ui/focus";
import { addPiece } from "../ui/slots";

const exhibit = computed(() => view.value?.stage?.exhibit ?? null);
const identity = computed(() => JSON.stringify(exhibit.value));
const isRaised = signal(false);
const hasJournal = () => page.role !== "spectator" && !replayed.peek();

// The journal opens a page for those who have one, and the GM has just chosen it.
identity.subscribe(() => {
  isRaised.value = !(hasJournal() && (page.role === "gm" || exhibit.peek()?.page));
});

function lower(): void {
  isRaised.value = false;
}

function raise(): void {
  const id = exhibit.value?.page;
  if (id && hasJournal()) void openPage(id);
  else isRaised.value = true;
}

function OnShow() {
  if (!exhibit.value || isRaised.value || page.stream) return null;
  return (
    <section class="banner floating on-show" aria-label="On show">
      <Presentation size={16} aria-hidden />
      <span>
        {exhibit.value.caption || (exhibit.value.page ? "A page" : "A picture")} is on show.
      </span>
      <Button small onClick={raise}>
        Look
      </Button>
      {page.role === "gm" && !replayed.value && (
        <Button small onClick={() => act({ type: "set_exhibit", exhibit: null })}>
          Put it away
        </Button>
      )}
    </section>
  );
}

addPiece("notice", OnShow);

function Raised({ picture, caption }: { picture?: string | null; caption?: string }) {
  const [written, setWritten] = useState<ExhibitedPage | null>(null);
  useEffect(() => {
    if (!picture) api<ExhibitedPage>("exhibit/", { params: viewpoint() }).then(setWritten, lower);
  }, []);
  if (!picture && !written) return null;
  const title = written?.title ?? caption;
  return (
    <section
      class="exhibit floating"
      aria-label="Shown to everybody"
      tabIndex={-1}
      ref={page.stream ? null : takeIdleFocus}
      onKeyDown={({ key }) => key === "Escape" && lower()}
    >
      <header class="title-bar">
        <h2>{title || "The GM shows"}</h2>
        {!page.stream && <IconButton icon={X} label="Close" onClick={lower} />}
      </header>
      {written ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
        <article tabIndex={0} dangerouslySetInnerHTML={{ __html: written.html }} />
      ) : (
        <img src={portraitUrl(`upload:${picture}`) ?? ""} alt={title || "A picture"} />
      )}
    </section>
  );
}

export function Exhibit() {
  if (!exhibit.value) return null;
  if (isRaised.value) return <Raised key={identity.value} {...exhibit.value} />;
  return page.role === "spectator" ? <OnShow /> : null;
}
