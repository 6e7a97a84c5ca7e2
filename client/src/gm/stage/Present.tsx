/** The scene's portraits: bringing them on, taking them off, and speaking as them. */
import { Eye, EyeOff, MessageCircle, Pencil, Trash2, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { portraitUrl } from "../../board";
import type { Portrait as Person } from "../../connection";
import { speakAs } from "../../panels/log/voice";
import { Button, IconButton } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { TextField, Toggle } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { Portrait } from "../../ui/Portrait";
import { PortraitPicker } from "../bestiary/PortraitPicker";
import { Hint } from "../controls/Hint";
import { Section } from "../controls/Section";
import { order, problemWith } from "../orders";
import { gm } from "../table";

const everybody = () => gm.value?.stage.portraits ?? [];

export const speakAsPortrait = (name: string, portrait: string) =>
  speakAs(name, { name, portrait });

/** The command that puts these in the place of the portrait at `index`. */
function replacing(index: number, ...instead: Person[]) {
  const portraits = [...everybody()];
  portraits.splice(index, 1, ...instead);
  return { type: "set_portraits", portraits } as const;
}

function PersonDialog({ index, onClose }: { index: number; onClose(): void }) {
  const [before] = useState(everybody()[index]);
  const [name, setName] = useState(before?.name ?? "");
  const [portrait, setPortrait] = useState(before?.portrait ?? "");
  const [hidden, setHidden] = useState(before?.hidden ?? false);
  const save = () => problemWith(replacing(index, { name: name.trim(), portrait, hidden }));
  return (
    <FormDialog title="Somebody present" verb="Save" onSubmit={save} onClose={onClose}>
      <TextField label="Name" required maxLength={80} value={name} onChange={setName} />
      <PortraitPicker value={portrait} onChange={setPortrait} />
      <Toggle label="Hidden until you bring them on" value={hidden} onChange={setHidden} />
    </FormDialog>
  );
}

const edit = (index: number) =>
  openDialog((close) => <PersonDialog index={index} onClose={close} />);

export function Present() {
  const all = everybody();
  return (
    <Section title="Who is present">
      {!all.length && <Hint>Bring on the innkeeper, or anybody else who needs no token.</Hint>}
      <ul class="list">
        {all.map((person, index) => {
          const { name, portrait = "", hidden } = person;
          return (
            <li key={`${name} ${index}`} class="gm-line gm-present">
              <Portrait name={name} side="neutral" src={portraitUrl(portrait)} />
              <span class="gm-grow">
                <strong>{name}</strong>
                {hidden && <small>Hidden</small>}
              </span>
              <IconButton
                icon={MessageCircle}
                label={`Speak as ${name}`}
                onClick={() => speakAsPortrait(name, portrait)}
              />
              <IconButton
                icon={hidden ? EyeOff : Eye}
                label={hidden ? `Bring on ${name}` : `Take off ${name}`}
                onClick={({ detail }) =>
                  detail < 2 && order(replacing(index, { ...person, hidden: !hidden }))
                }
              />
              <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => edit(index)} />
              <IconButton
                icon={Trash2}
                label={`Remove ${name}`}
                onClick={({ detail }) => detail < 2 && order(replacing(index))}
              />
            </li>
          );
        })}
      </ul>
      <div class="row">
        <Button small icon={UserPlus} onClick={() => edit(all.length)}>
          Add somebody
        </Button>
      </div>
    </Section>
  );
}
