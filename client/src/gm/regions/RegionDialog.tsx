/** The sentence that says what a region does. */
import { useState } from "preact/hooks";
import { manifest, newId, type Region } from "../../connection";
import { openDialog } from "../../ui/Dialog";
import { NumberField, Select, SelectField, TextField, Toggle } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { problemWith } from "../orders";
import { Clauses } from "./Clauses";
import { otherScenes } from "./presets";
import { WHO } from "./sentence";

const HOW_OFTEN = [
  ["always", "every time"],
  ["once", "the first time only"],
] as const;
const SHOWN = [
  ["found", "Once it is sprung or found"],
  ["always", "As soon as they see the ground"],
  ["never", "Never"],
] as const;

interface Props {
  /** Left out for a new one. */
  id?: string;
  start: Region;
  onClose(): void;
}

function RegionDialog({ id, start, onClose }: Props) {
  const [region, setRegion] = useState(start);
  const [key] = useState(id ?? newId);
  const change = (part: Partial<Region>) => setRegion((now) => ({ ...now, ...part }));
  const { name, who = "heroes", once, shown = "found", leads_to } = region;
  const save = async () => {
    if (leads_to && !otherScenes().some((scene) => scene.id === leads_to.scene)) {
      return "Choose a scene for it to lead to, or remove that part.";
    }
    return problemWith({ type: "edit_regions", put: { [key]: region } });
  };
  return (
    <FormDialog
      wide
      title={id ? "Edit the region" : "A new region"}
      verb={id ? "Save" : "Add the region"}
      onClose={onClose}
      onSubmit={save}
    >
      <TextField
        label="Name"
        required
        maxLength={80}
        value={name}
        onChange={(name) => change({ name })}
      />
      <div>
        <p class="region-words">
          When
          <Select
            name="Who sets it off"
            value={who}
            options={Object.entries(WHO) as [typeof who, string][]}
            onChange={(who) => change({ who })}
          />
          enters,
          <Select
            name="How often"
            value={once ? "once" : "always"}
            options={HOW_OFTEN}
            onChange={(how) => change({ once: how === "once" })}
          />
        </p>
        <Clauses region={region} change={change} />
      </div>
      <div class="gm-pair">
        <SelectField
          label="Players see it"
          value={shown}
          options={SHOWN}
          onChange={(shown) => change({ shown })}
        />
        {shown === "found" && manifest.value?.actions.search && (
          <NumberField
            label="A Search finds it at DC"
            placeholder="never"
            value={region.find_dc ?? null}
            onChange={(find_dc) => change({ find_dc })}
          />
        )}
      </div>
      <Toggle
        label="It catches those who fly or jump over it"
        value={region.aloft ?? false}
        onChange={(aloft) => change({ aloft })}
      />
    </FormDialog>
  );
}

export function editRegion(start: Region, id?: string): void {
  openDialog((close) => <RegionDialog id={id} start={start} onClose={close} />);
}
