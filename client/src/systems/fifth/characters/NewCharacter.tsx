/** Where a new character starts: a ready one, or the guided form. */
import { Hammer, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { portraitUrl } from "../../../board";
import { type BuildPlan, type FifthSheet, type ReadyCharacters, view } from "../../../connection";
import { openingNew } from "../../../panels/characters/making";
import { change, reasonFor } from "../../../panels/characters/sending";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Problem, SelectField } from "../../../ui/Field";
import { Portrait } from "../../../ui/Portrait";
import { useAnswer } from "./answers";
import { Builder } from "./Builder";
import { LEVELS } from "./build";
import type { Draft } from "./saving";
import "./building.css";

const make = (draft: Draft, belongings: BuildPlan["belongings"]) =>
  openingNew(() => change({ type: "make_character", sheet: { ...draft }, ...belongings })).then(
    reasonFor,
  );

/** The lowest level among the party's characters on the scene, which a newcomer would join at. */
function partyLevel(): number {
  const levels = Object.values(view.peek()?.creatures ?? {}).flatMap(({ side, sheet }) =>
    side === "party" && (sheet as FifthSheet | null)?.build ? (sheet as FifthSheet).level : [],
  );
  return levels.length ? Math.min(...levels) : 1;
}

function ReadyOnes({ build, close }: { build(start: Draft): void; close(): void }) {
  const [level, setLevel] = useState(partyLevel);
  const [ready, problem] = useAnswer<ReadyCharacters>("characters/ready/", { level });
  const [refused, setRefused] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  async function take(draft: Draft, belongings: BuildPlan["belongings"]): Promise<void> {
    setBusy(true);
    const reason = await make(draft, belongings);
    setBusy(false);
    if (reason) setRefused(reason);
    else close();
  }
  const blank = { name: "", portrait: "", build: { class: "Fighter", level } };
  return (
    <div class="builder stack">
      <div class="build-level">
        <SelectField
          label="Level"
          value={`${level}`}
          options={LEVELS}
          onChange={(to) => setLevel(+to)}
        />
        <Button kind="primary" icon={Hammer} onClick={() => build(blank)}>
          Build your own
        </Button>
      </div>
      <h3>Or take a ready one</h3>
      {(refused ?? problem) && <Problem>{refused ?? problem}</Problem>}
      <div class="ready-ones">
        {ready?.characters.map(({ about, summary, sheet, belongings }) => {
          const draft = sheet as unknown as Draft;
          return (
            <div key={draft.name} class="stretching">
              <Portrait
                name={draft.name}
                side="party"
                size="large"
                src={portraitUrl(draft.portrait)}
              />
              <div>
                <button
                  type="button"
                  aria-label={`Play ${draft.name}`}
                  disabled={busy || (draft.build.level ?? 1) !== level}
                  onClick={() => take(draft, belongings)}
                >
                  {draft.name}
                </button>
                <small>{summary}</small>
                <small class="soft">{about}</small>
              </div>
              <IconButton
                icon={Pencil}
                label={`Change ${draft.name} first`}
                onClick={() => build(draft)}
              />
            </div>
          );
        })}
      </div>
    </div>
  );
}

export function NewCharacter({ close }: { close(): void }) {
  const [start, setStart] = useState<Draft | null>(null);
  return (
    <Dialog key={!start} title="A new character" wide onClose={close}>
      {start ? (
        <Builder isNew start={start} onSave={make} onClose={close} />
      ) : (
        <ReadyOnes build={setStart} close={close} />
      )}
    </Dialog>
  );
}
