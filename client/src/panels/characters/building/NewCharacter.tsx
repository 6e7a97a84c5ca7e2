/** Where a new character starts: a ready one, or the guided form. */
import { Hammer, Pencil } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { portraitUrl } from "../../../board";
import { type BuildPlan, type ReadyCharacters, view } from "../../../connection";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Field";
import { Portrait } from "../../../ui/Portrait";
import { openingNew } from "../making";
import { change, reasonFor } from "../sending";
import { useAnswer } from "./answers";
import { Builder } from "./Builder";
import { buildIn, type Guide, levelIn } from "./guide";
import { LevelField } from "./LevelField";
import type { Draft } from "./saving";
import "./building.css";

const make = (draft: Draft, belongings: BuildPlan["belongings"]) =>
  openingNew(() => change({ type: "make_character", sheet: { ...draft }, ...belongings })).then(
    reasonFor,
  );

/** The lowest level among the party's characters on the scene, which a newcomer would join at. */
function partyLevel(guide: Guide): number {
  const levels = Object.values(view.peek()?.creatures ?? {}).flatMap(({ side, sheet }) => {
    const build = side === "party" && buildIn(sheet);
    return build ? levelIn(guide, build) : [];
  });
  return levels.length ? Math.min(...levels) : 1;
}

interface Props {
  guide: Guide;
  close(): void;
  /** More ways to start, as buttons. */
  children?: ComponentChildren;
}

function ReadyOnes({ guide, build, close, children }: Props & { build(start: Draft): void }) {
  const [level, setLevel] = useState(() => partyLevel(guide));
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
  const blank = {
    name: "",
    portrait: "",
    build: { [guide.origins[0]]: guide.usual, [guide.level]: level },
  };
  return (
    <div class="builder stack">
      <div class="build-level">
        <LevelField guide={guide} value={level} onChange={setLevel} />
        <Button kind="primary" icon={Hammer} onClick={() => build(blank)}>
          Build your own
        </Button>
        {children}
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
                  disabled={busy || levelIn(guide, draft.build) !== level}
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

export function NewCharacter(props: Props) {
  const { guide, close } = props;
  const [start, setStart] = useState<Draft | null>(null);
  return (
    <Dialog key={!start} title="A new character" wide onClose={close}>
      {start ? (
        <Builder isNew guide={guide} start={start} onSave={make} onClose={close} />
      ) : (
        <ReadyOnes {...props} build={setStart} />
      )}
    </Dialog>
  );
}
