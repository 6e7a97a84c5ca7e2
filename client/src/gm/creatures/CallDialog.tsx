import { useState } from "preact/hooks";
import { manifest } from "../../connection";
import { NumberField, Toggle } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { Segments } from "../../ui/Segments";
import { choices } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { problemWith } from "../orders";
import { NameField } from "./NameField";
import { abilities, takesDc } from "./suggestions";
import { named, type TargetsProps } from "./targets";

/** Calls on some creatures for a check or a save. */
export function CallDialog({ targets, onClose }: TargetsProps) {
  const [kind, setKind] = useState<"check" | "save">("check");
  const [name, setName] = useState("");
  const [dc, setDc] = useState<number | null>(null);
  const [secret, setSecret] = useState(false);
  const ability = name.trim();
  return (
    <FormDialog
      title={`Call on ${named(targets)}`}
      verb={secret ? "Roll in secret" : "Call for it"}
      onClose={onClose}
      onSubmit={() => problemWith({ type: "gm_call", targets, ability, kind, dc, secret })}
    >
      {!!manifest.value?.saves.length && (
        <Segments
          label="Kind of roll"
          value={kind}
          options={choices("check", "save")}
          onChange={(next) => setKind(next)}
        />
      )}
      <div class="gm-pair">
        <NameField
          label="What to roll"
          required
          value={name}
          onChange={setName}
          suggestions={abilities(kind)}
        />
        {takesDc(name) && <NumberField label="DC" placeholder="None" value={dc} onChange={setDc} />}
      </div>
      <Toggle label="In secret" value={secret} onChange={setSecret} />
      <Hint>
        {secret
          ? "Everybody rolls at once, and only you are told."
          : `Players roll for themselves${takesDc(name) ? ", and are not told the DC" : ""}. Your creatures roll at once.`}
      </Hint>
    </FormDialog>
  );
}
