/** Beside the Regions tool: what to draw next, and the scene's regions. */
import { Eye, LandPlot, Paintbrush, Trash2, Zap } from "lucide-preact";
import type { Region } from "../../connection";
import { Button, IconButton } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Segments } from "../../ui/Segments";
import { choices } from "../../ui/words";
import { bound } from "../controls/bound";
import { Hint } from "../controls/Hint";
import { order, orderUndoable } from "../orders";
import { preset, regions, reshape, reshaping, shape } from "./drawing";
import { PRESETS, type Preset } from "./presets";
import { editRegion } from "./RegionDialog";
import { isSecret, sentence } from "./sentence";

function Row({ id, region }: { id: string; region: Region }) {
  const { name, armed = true, shown = "found" } = region;
  const isReshaped = reshaping.value?.[0] === id;
  const states = [!armed && "disarmed", isSecret(region) && "secret"].filter(Boolean).join(", ");
  return (
    <li>
      <button type="button" class="gm-pick gm-grow" onClick={() => editRegion(region, id)}>
        <strong>
          {name} <small>{states}</small>
        </strong>
        <small>{sentence(region)}</small>
      </button>
      <div class="gm-line">
        <IconButton
          icon={Zap}
          label={`${armed ? "Disarm" : "Arm"} ${name}`}
          pressed={armed}
          onClick={() => order({ type: "gm_region", region: id, armed: !armed })}
        />
        {shown === "found" && (
          <IconButton
            icon={Eye}
            label={`${isSecret(region) ? "Reveal" : "Hide"} ${name}`}
            pressed={!isSecret(region)}
            onClick={() => order({ type: "gm_region", region: id, found: isSecret(region) })}
          />
        )}
        <IconButton
          icon={Paintbrush}
          label={`Reshape ${name}`}
          pressed={isReshaped}
          onClick={() => reshape(isReshaped ? null : id)}
        />
        <IconButton
          icon={Trash2}
          label={`Delete ${name}`}
          onClick={() =>
            orderUndoable(`${name} is deleted.`, { type: "edit_regions", remove: [id] })
          }
        />
      </div>
    </li>
  );
}

export function RegionOptions() {
  const presets = (Object.keys(PRESETS) as Preset[]).map((name) => [name, name] as const);
  const reshaped = reshaping.value?.[1].name;
  return (
    <>
      {!reshaped && <Segments label="Start from" options={presets} {...bound(preset)} />}
      <Segments label="Shape" options={choices("rectangle", "brush")} {...bound(shape)} />
      <Hint>
        {reshaped
          ? `Start a drag outside ${reshaped} to add to it, or inside to rub cells out.`
          : "Click or drag on the map, then finish the sentence. Click a region to change it."}
      </Hint>
      {reshaped && (
        <Button small onClick={() => reshape(null)}>
          Done
        </Button>
      )}
      {regions.value.length ? (
        <ul class="region-list" aria-label="This scene’s regions">
          {regions.value
            .toSorted(([, a], [, b]) => a.name.localeCompare(b.name))
            .map(([id, region]) => (
              <Row key={id} id={id} region={region} />
            ))}
        </ul>
      ) : (
        <Empty icon={LandPlot} title="No regions yet">
          A region acts on whoever enters it.
        </Empty>
      )}
    </>
  );
}
