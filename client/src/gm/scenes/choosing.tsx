/** Choosing a scene's grid, and whether its lines are drawn. */
import { computed } from "@preact/signals";
import { Hexagon } from "lucide-preact";
import { useState } from "preact/hooks";
import { GRIDS, type GridKind } from "../../board";
import { manifest, type SceneView } from "../../connection";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Field, Toggle } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { Hint } from "../controls/Hint";
import { problemWith } from "../orders";
import { scene } from "../table";

const NAMES: Record<GridKind, string> = {
  squares: "Squares",
  "hex-rows": "Hexes in rows (a point at the top)",
  "hex-columns": "Hexes in columns (a flat top)",
  none: "No grid",
};

const whyNot = (kind: string) => manifest.value?.grids[kind] ?? undefined;
export const hasChoiceOfGrid = computed(
  () => Object.values(manifest.value?.grids ?? {}).filter((reason) => !reason).length > 1,
);

export function GridField({
  value,
  onChange,
}: {
  value: GridKind;
  onChange(kind: GridKind): void;
}) {
  const unruled = "Tokens rest where they are dropped, and distance is the straight line.";
  return (
    <Field
      label="Grid"
      hint={value === "none" ? unruled : Object.keys(NAMES).map(whyNot).find(Boolean)}
    >
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as GridKind)}>
        {Object.entries(NAMES).map(([kind, name]) => (
          <option key={kind} value={kind} disabled={Boolean(whyNot(kind))}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

function GridDialog({ shown, onClose }: { shown: SceneView; onClose(): void }) {
  const [grid, setGrid] = useState(shown.grid);
  const [lines, setLines] = useState(shown.grid_lines);
  const reshaped = String(GRIDS[grid].scale) !== String(GRIDS[shown.grid].scale);
  const save = () => problemWith({ type: "set_grid", grid, lines });
  return (
    <FormDialog title="This scene’s grid" verb="Save" onSubmit={save} onClose={onClose}>
      <GridField value={grid} onChange={setGrid} />
      {grid !== "none" && (
        <Toggle
          label="Show its lines"
          hint="Hide them on a picture that has its own."
          value={lines}
          onChange={setLines}
        />
      )}
      {reshaped && (
        <Hint>
          The picture, walls and lights stay as they are. Creatures and terrain go to the nearest{" "}
          {GRIDS[grid].words[1]}, and what has been explored is forgotten. Undo brings it all back.
        </Hint>
      )}
    </FormDialog>
  );
}

export function GridButton() {
  const shown = scene.value;
  if (!shown) return null;
  const open = () => openDialog((close) => <GridDialog shown={shown} onClose={close} />);
  return (
    <Button small icon={Hexagon} onClick={open}>
      Grid and lines
    </Button>
  );
}
