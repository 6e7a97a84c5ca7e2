import { useState } from "preact/hooks";
import type { BuildOption, BuildSearch } from "../../../connection";
import { useAnswer } from "../../../panels/characters/building/answers";
import { wordsOf } from "../../../panels/characters/building/saving";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { Problem, TextField } from "../../../ui/Field";
import type { Reason } from "../../../ui/faults";
import { RulesText } from "../../../ui/RulesText";
import { Credit } from "../Credit";
import { JudgedMark } from "../FeatureEntry";

const WORDS = {
  gear: ["Add gear", "A name or a kind, such as potion, or Longsword +1."],
  spells: ["Add a spell", "A name, a school or a level, from any class’s list."],
};

interface Finding {
  kind: keyof typeof WORDS;
  /** Resolves to the reason why it was not added, or to null. */
  add(option: BuildOption): Promise<Reason | null>;
}

function Finder({ kind, add, close }: Finding & { close(): void }) {
  const [q, setWords] = useState("");
  const [refused, setRefused] = useState<string | null>(null);
  const [answer, problem] = useAnswer<BuildSearch>("characters/search/", { kind, q });
  const [title = "", hint] = WORDS[kind];
  const { found = [], total = 0 } = answer ?? {};
  async function pick(option: BuildOption): Promise<void> {
    const reason = await add(option);
    if (reason) setRefused(wordsOf(reason));
    else close();
  }
  return (
    <Dialog title={title} onClose={close}>
      <TextField label="Search" hint={hint} maxLength={80} value={q} onChange={setWords} />
      {(refused ?? problem) && <Problem>{refused ?? problem}</Problem>}
      <div class="finder">
        {found.map((option) => (
          <div key={option.name} class="entry-row">
            <details class="feature-entry">
              <summary>
                <b>{option.name}</b> <small class="soft">{option.hint}</small>
                <JudgedMark judged={option.judged} />
              </summary>
              <RulesText text={option.text ?? option.group} />
            </details>
            <Button small aria-label={`Add ${option.name}`} onClick={() => pick(option)}>
              Add
            </Button>
          </div>
        ))}
        {answer && !total && <p class="soft">Nothing has that name. You can add your own.</p>}
        {total > found.length && (
          <p class="soft">{total - found.length} more. Search to find them.</p>
        )}
      </div>
      <Credit />
    </Dialog>
  );
}

/** Searches the SRD's spells or gear, to add one. */
export function find(kind: Finding["kind"], add: Finding["add"]): void {
  openDialog((close) => <Finder kind={kind} add={add} close={close} />);
}
