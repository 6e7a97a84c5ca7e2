import { api, log, type PageView, send, type TableResult } from "../../connection";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toast";
import { openCharacter } from "../characters/opening";
import { gmParts } from "./gmParts";
import { refresh, saying } from "./store";

interface ReadingProps {
  view: PageView;
  onOpen(page: string): void;
  /** A link leads to the board, which must not stay covered. */
  onLeave?(): void;
}

/** Says the result too, since the page may be covering the log. */
async function rollDice(dice: string, secret: boolean): Promise<void> {
  const { ok, message, seq } = await send({ type: "roll", dice, secret });
  const line = log.peek().find((entry) => entry.seq === seq)?.events[0];
  if (!ok) toast(message ?? "That was not rolled.", { kind: "danger" });
  else if (line) toast(line.text);
}

export function Reading({ view: { heading, html, linked_from }, onOpen, onLeave }: ReadingProps) {
  const press = async (event: MouseEvent) => {
    const button = (event.target as Element).closest("button");
    if (!button || event.detail > 1) return;
    const { kind, id = "", roll, table, secret } = button.dataset;
    if (roll) {
      // What not everybody may read is not rolled before everybody.
      const hidden = !heading.everybody || !!button.closest("aside, section");
      await rollDice(roll, hidden);
    } else if (table) {
      const body = { table, secret: secret !== undefined };
      const result = await saying(api<TableResult>(`journal/${heading.id}/roll/`, { body }));
      if (result) toast(result.text);
      else refresh();
    } else if (kind === "page") onOpen(id);
    else if (kind === "character") void openCharacter(id);
    else if (kind === "monster" || kind === "scene") {
      gmParts.peek()?.[kind](id);
      if (kind === "scene") onLeave?.();
    }
  };
  return (
    <>
      {!html.trim() && <p class="soft">Nothing is written here yet.</p>}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: it only hears the buttons within */}
      <article
        class="journal-text"
        onClick={press}
        // The server has cleaned it with nh3.
        dangerouslySetInnerHTML={{ __html: html }}
      />
      {linked_from.length > 0 && (
        <div class="row journal-backlinks">
          <small class="soft">Linked from</small>
          {linked_from.map(({ id, title }) => (
            <Button key={id} small onClick={() => onOpen(id)}>
              {title}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
